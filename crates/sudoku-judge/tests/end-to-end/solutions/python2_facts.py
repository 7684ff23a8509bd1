# All of this holds in Python 2.7.
import math, sys
from math import ceil
from itertools import izip
a, b, c = 7, 7.0, [9]
a /= 2; b /= 2; c[0] /= 2
assert (a, b, c, 7 / 2, -7 / 2, 7 / 2.0, 7L / 2) == (3, 3.5, [4], 3, -4, 3.5, 3)
d = {1: 2}
assert d.keys() + d.values() + d.items() == [1, 2, (1, 2)] and d.has_key(1) and 1 <> 2
assert next(d.iteritems()) == (1, 2) and d.viewkeys() & {1} == {1}
assert range(1) + map(abs, [-1]) + filter(None, [0, 2]) + zip([3]) == [0, 1, 2, (3,)]
assert filter(str.isdigit, "a1") == "1" and map(None, [1], []) == [(1, None)]
assert round(2.5) == 3 and type(math.floor(1)) is type(ceil(1)) is float and sys.maxint > 9
assert isinstance("", basestring) and reduce(max, xrange(3)) == 2 and cmp(1, 2) == -1
assert list(izip("a")) == [("a",)]
[[j for j, k in [(4, 5)]] for i in range(3) if i < 1]
assert (i, j, k) == (2, 4, 5)
assert list([i for i in "a"] for _ in "b") == [["a"]] and i == 2
print "a; #" # a comment
print
print >>sys.stderr, "b",
if a: print 'c'; e = "then print it"
print (1,
       2), [3,
            4], """5
print 6""", \
    7
try:
	f = 1
        assert f / 0
except ZeroDivisionError, error:
	print error
