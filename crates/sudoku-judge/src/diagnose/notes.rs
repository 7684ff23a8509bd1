//! Sentences that `check.py` says too.

pub const PYTHON_2: &str = "It looks like LeetCode's language \"Python\", so it was judged by the rules of Python 2, \
    where `/` on whole numbers rounds down. Python 3 has `//` for that, and `range` for `xrange`.";
pub const ONLY_AS_PYTHON_2: &str = "It passes only by the rules of Python 2, where `/` on whole numbers rounds down. \
    The same file fails as Python 3. On LeetCode, choose \"Python\", and not \"Python3\".";
pub const ONLY_AS_PYTHON_3: &str =
    "It looks like Python 2, but passes only as Python 3. On LeetCode, choose \"Python3\".";
pub const KEEPS_THE_FRACTION: &str = "With `//` in place of `/`, this board is answered rightly. \
    In Python 3, `/` keeps the fraction.";
pub const MAY_NOT_BE_MINIMAL: &str =
    "Shrinking ran out of time, so this board may not be minimal: a smaller one may fail too.";
pub const WHAT_IT_HELD: &str = "What your code held:";
