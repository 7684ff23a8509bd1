//! Picks the instructions that the kernels are run with.

use core_branchless::Branchless;
use fearless_simd::{Level, Simd};
use sudoku_board::{Board, Validator};

use crate::{batch, single, transpose};

/// The kernels, compiled for one instruction set that this CPU has.
///
/// [`Simd`](crate::Simd) always uses the best one. The others are here to be
/// tested and measured. As a [`Validator`], each is named after its
/// instructions: `"avx2"`, `"sse4.2"`, `"neon"`, `"simd128"` or `"scalar"`.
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

/// Each token proves that the CPU has those instructions.
///
/// SSE2 is absent because it has no byte shuffle. A CPU with AVX-512 runs the
/// AVX2 kernels, since they work on 32 bytes.
#[derive(Clone, Copy, Debug)]
enum Proof {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Sse4_2(fearless_simd::Sse4_2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm(fearless_simd::WasmSimd128),
    Scalar,
}

/// Compiles `$vector` once for each instruction set, and runs the one in `$proof`.
macro_rules! dispatch {
    ($proof:expr, $simd:ident => $vector:expr, scalar => $scalar:expr) => {
        match $proof {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Proof::Avx2($simd) => $simd.vectorize(
                #[inline(always)]
                || $vector,
            ),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Proof::Sse4_2($simd) => $simd.vectorize(
                #[inline(always)]
                || $vector,
            ),
            #[cfg(target_arch = "aarch64")]
            Proof::Neon($simd) => $simd.vectorize(
                #[inline(always)]
                || $vector,
            ),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Proof::Wasm($simd) => $simd.vectorize(
                #[inline(always)]
                || $vector,
            ),
            Proof::Scalar => $scalar,
        }
    };
}

impl InstructionSet {
    /// The fastest set that this CPU has.
    #[inline]
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self(Proof::Scalar))
    }

    /// Every set that this CPU has, the fastest first and the scalar fallback last.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> {
        let proofs = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            |level: Level| level.as_avx2().map(Proof::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            |level: Level| level.as_sse4_2().map(Proof::Sse4_2),
            #[cfg(target_arch = "aarch64")]
            |level: Level| level.as_neon().map(Proof::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            |level: Level| level.as_wasm_simd128().map(Proof::Wasm),
            |_: Level| Some(Proof::Scalar),
        ];
        let level = Level::new();
        proofs.map(|prove| prove(level)).into_iter().flatten().map(Self)
    }
}

impl Validator for InstructionSet {
    fn name(&self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Proof::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Proof::Sse4_2(_) => "sse4.2",
            #[cfg(target_arch = "aarch64")]
            Proof::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Proof::Wasm(_) => "simd128",
            Proof::Scalar => "scalar",
        }
    }

    #[inline]
    fn is_valid(&self, board: &Board) -> bool {
        dispatch!(self.0,
            simd => single::is_valid(simd, board),
            scalar => Branchless.is_valid(board))
    }

    #[inline]
    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        assert_eq!(boards.len(), verdicts.len(), "one verdict per board");
        if boards.len() < transpose::BOARDS {
            for (board, verdict) in boards.iter().zip(verdicts) {
                *verdict = self.is_valid(board);
            }
        } else {
            self.validate_long_batch(boards, verdicts);
        }
    }
}

impl InstructionSet {
    /// Apart from short batches, so that they don't pay for its large stack frame.
    fn validate_long_batch(self, boards: &[Board], verdicts: &mut [bool]) {
        dispatch!(self.0,
            simd => batch::validate(simd, boards, verdicts),
            scalar => Branchless.validate_batch(boards, verdicts));
    }
}
