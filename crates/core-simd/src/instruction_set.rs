//! Picks the instructions, and with them the kernels.
//!
//! The kernels for one board all take two rounds, three by three. They differ in how far a lane
//! can reach for its byte: the less far, the more work goes into lining the cells up.
//!
//! | CPU | A permute or shuffle reads | One board | A batch |
//! |---|---|---|---|
//! | x86 with AVX-512 | 128 bytes | `bytes64` | `pairs`, and then as `avx512` shares it out |
//! | Arm with NEON | up to 64 bytes | `neon` | `bytes32/batch.rs` |
//! | x86 with AVX2 or SSE4.2, and WebAssembly | 16 bytes | `bytes32/single.rs` | `bytes32/batch.rs` |

use std::fmt;
use std::hash::{Hash, Hasher};

use fearless_simd::Level;
use sudoku_board::{Board, Validator};

use crate::cells::Cells;

/// The kernels, compiled for one instruction set that this CPU has.
///
/// [`Simd`](crate::Simd) always uses the best one. The others are here to be tested
/// and measured. As a [`Validator`], each is named after its instructions: `"avx512"`,
/// `"avx2"`, `"sse4.2"`, `"neon"`, `"simd128"` or `"scalar"`.
///
/// ```
/// use core_simd::{Board, InstructionSet, Validator};
///
/// for set in InstructionSet::available() {
///     assert!(set.is_valid(&Board::EMPTY), "{}", set.name());
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Proof);

/// Turns the list below into `Proof` and its methods.
macro_rules! instruction_sets {
    ($(#[$target:meta] $name:literal: $set:ident($token:ty) = $prove:expr => $kernels:ident;)*) => {
        /// Each token proves that the CPU has those instructions.
        #[derive(Clone, Copy, Debug)]
        enum Proof {
            $(#[$target] $set($token),)*
        }

        impl Proof {
            #[inline]
            fn all(level: Level) -> impl Iterator<Item = Self> + Clone {
                [$(#[$target] $prove(level).map(Self::$set),)*].into_iter().flatten()
            }

            fn name(self) -> &'static str {
                match self {
                    $(#[$target] Self::$set(_) => $name,)*
                }
            }

            #[inline]
            fn is_valid(self, board: &Board) -> bool {
                match self {
                    $(#[$target] Self::$set(token) => crate::$kernels::is_valid(token, board),)*
                }
            }

            #[inline]
            fn validate_batch(self, boards: &[impl Cells], verdicts: &mut [bool]) -> usize {
                match self {
                    $(#[$target] Self::$set(token) => {
                        crate::$kernels::validate_batch(token, boards, verdicts)
                    })*
                }
            }
        }
    };
}

// The fastest first. SSE2 is absent because it has no byte shuffle, and "avx512" means
// that of Ice Lake, Zen 4 and later, because the earlier one has no byte permute.
instruction_sets! {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    "avx512": Avx512(fearless_simd::Avx512) = Level::as_avx512 => avx512;

    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    "avx2": Avx2(fearless_simd::Avx2) = Level::as_avx2 => bytes32;

    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    "sse4.2": Sse4_2(fearless_simd::Sse4_2) = Level::as_sse4_2 => bytes32;

    #[cfg(target_arch = "aarch64")]
    "neon": Neon(fearless_simd::Neon) = Level::as_neon => neon;

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    "simd128": Wasm(fearless_simd::WasmSimd128) = Level::as_wasm_simd128 => bytes32;

    #[cfg(true)]
    "scalar": Scalar(()) = (|_| Some(())) => scalar;
}

impl InstructionSet {
    /// The fastest set that this CPU has.
    #[inline]
    #[must_use]
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self(Proof::Scalar(())))
    }

    /// Every set that this CPU has, the fastest first and the scalar fallback last.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        Proof::all(Level::new()).map(Self)
    }

    /// Stops at the first record with a byte that is no cell, or with the wrong line end, and returns how many came before it.
    #[inline]
    pub(crate) fn run_batch(self, boards: &[impl Cells], verdicts: &mut [bool]) -> usize {
        assert_eq!(boards.len(), verdicts.len(), "one verdict per board");
        self.0.validate_batch(boards, verdicts)
    }
}

/// To choose among all four sets of x86, the compiler would jump through a table. That takes long
/// beside the check of one board. With the two rare sets out of the way, two comparisons do.
#[inline]
pub fn is_valid_on_the_best(board: &Board) -> bool {
    match InstructionSet::best().0 {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Proof::Sse4_2(_) | Proof::Scalar(()) => is_valid_on_an_old_cpu(board),
        best => best.is_valid(board),
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(never)]
fn is_valid_on_an_old_cpu(board: &Board) -> bool {
    InstructionSet::best().is_valid(board)
}

/// Writes its name, such as `avx2`.
impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

// The tokens can't be compared, so these go by the name.
impl PartialEq for InstructionSet {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for InstructionSet {}

impl Hash for InstructionSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl Validator for InstructionSet {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    #[inline]
    fn is_valid(&self, board: &Board) -> bool {
        self.0.is_valid(board)
    }

    #[inline]
    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        self.run_batch(boards, verdicts);
    }
}
