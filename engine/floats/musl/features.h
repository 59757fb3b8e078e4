/* MinGW has no such header, and musl's files need nothing from it. */
#if __has_include_next(<features.h>)
#include_next <features.h>
#endif
