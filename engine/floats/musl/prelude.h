/* What musl's files expect of its own headers, for building them beside another C library. */
#include <math.h>

#define hidden
#define weak_alias(old, new)
#undef isnan
#undef isinf
#undef signbit
#define isnan __builtin_isnan
#define isinf __builtin_isinf
#define signbit __builtin_signbit
