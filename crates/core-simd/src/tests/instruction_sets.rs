//! Which instructions are picked, and that the kernels are right with each.

use sudoku_judge::Suite;

use crate::{InstructionSet, Validator};

/// What the CPU says of itself, asked without `fearless_simd`.
///
/// That library takes a set only with all that Ice Lake, x86-64-v3 or x86-64-v2 has. So one flag
/// that a system hides, as Linux does `rdseed` on some Zen 5 machines, costs the whole set.
fn what_the_cpu_has() -> Vec<&'static str> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let sets = {
        macro_rules! has {
            ($($flag:tt)*) => { true $(&& is_x86_feature_detected!($flag))* };
        }
        let v2 = has!("cmpxchg16b" "fxsr" "popcnt" "sse4.2");
        let v3 = v2 && has!("avx2" "bmi1" "bmi2" "f16c" "fma" "lzcnt" "movbe" "xsave");
        let ice_lake = v3
            && has!("avx512bitalg" "avx512bw" "avx512cd" "avx512dq" "avx512f" "avx512ifma")
            && has!("avx512vbmi" "avx512vbmi2" "avx512vl" "avx512vnni" "avx512vpopcntdq")
            && has!("adx" "aes" "gfni" "pclmulqdq" "rdrand" "rdseed" "sha" "vaes" "vpclmulqdq")
            && has!("xsavec" "xsaveopt" "xsaves");
        [("avx512", ice_lake), ("avx2", v3), ("sse4.2", v2)]
    };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let sets =
        [("neon", cfg!(target_arch = "aarch64")), ("simd128", cfg!(target_feature = "simd128"))];
    sets.into_iter().filter_map(|(name, has)| has.then_some(name)).chain(["scalar"]).collect()
}

#[test]
fn best_is_the_widest_set_that_the_cpu_has() {
    let names: Vec<_> = InstructionSet::available().map(|set| set.name()).collect();
    assert_eq!(names, what_the_cpu_has());
    assert_eq!(InstructionSet::best().name(), what_the_cpu_has()[0]);

    // The platform script says what each emulated CPU must pick, so that a vector path
    // can't pass by never being taken. WebAssembly has no environment to ask at run time.
    if let Some(expected) = option_env!("EXPECTED_INSTRUCTION_SET") {
        assert_eq!(InstructionSet::best().name(), expected);
    }
}

#[test]
fn every_set_passes_the_suite() {
    for set in InstructionSet::available() {
        if let Err(finding) = Suite::Thorough.judge_validator(&set) {
            panic!("{}: {finding}", set.name());
        }
    }
}

#[test]
fn sets_compare_hash_and_print_by_their_names() {
    use crate::{InstructionSet, Validator};

    let all = InstructionSet::available();
    let distinct: std::collections::HashSet<_> = all.clone().chain(all.clone()).collect();
    assert_eq!(distinct.len(), all.count());
    assert!(distinct.iter().all(|set| set.to_string() == set.name()));
}
