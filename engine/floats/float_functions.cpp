// These take the place of the C library's in the whole program, since C libraries differ in their last bits. They go by
// way of musl's functions for doubles, which are linked in too. A result is then all but always the nearest float, and
// so is also what a compiler gives where it works out a call with a constant by itself.

// Not from <cmath>, which some targets fill with definitions of their own.
extern "C" {

#define SEPTET_THROUGH_DOUBLE(name)                                                                                    \
    double name(double);                                                                                               \
    float name##f(float x) {                                                                                           \
        return static_cast<float>(name(static_cast<double>(x)));                                                       \
    }
#define SEPTET_THROUGH_DOUBLES(name)                                                                                   \
    double name(double, double);                                                                                       \
    float name##f(float x, float y) {                                                                                  \
        return static_cast<float>(name(static_cast<double>(x), static_cast<double>(y)));                               \
    }

SEPTET_THROUGH_DOUBLE(sin)
SEPTET_THROUGH_DOUBLE(cos)
SEPTET_THROUGH_DOUBLE(tan)
SEPTET_THROUGH_DOUBLE(asin)
SEPTET_THROUGH_DOUBLE(acos)
SEPTET_THROUGH_DOUBLE(atan)
SEPTET_THROUGH_DOUBLE(sinh)
SEPTET_THROUGH_DOUBLE(cosh)
SEPTET_THROUGH_DOUBLE(tanh)
SEPTET_THROUGH_DOUBLE(asinh)
SEPTET_THROUGH_DOUBLE(acosh)
SEPTET_THROUGH_DOUBLE(atanh)
SEPTET_THROUGH_DOUBLE(exp)
SEPTET_THROUGH_DOUBLE(exp2)
SEPTET_THROUGH_DOUBLE(exp10)
SEPTET_THROUGH_DOUBLE(expm1)
SEPTET_THROUGH_DOUBLE(log)
SEPTET_THROUGH_DOUBLE(log2)
SEPTET_THROUGH_DOUBLE(log10)
SEPTET_THROUGH_DOUBLE(log1p)
SEPTET_THROUGH_DOUBLE(cbrt)
SEPTET_THROUGH_DOUBLE(erf)
SEPTET_THROUGH_DOUBLE(erfc)
SEPTET_THROUGH_DOUBLE(tgamma)
SEPTET_THROUGH_DOUBLES(atan2)
SEPTET_THROUGH_DOUBLES(hypot)
SEPTET_THROUGH_DOUBLES(pow)

// Compilers call these for a sine and a cosine of one angle.
void sincos(double x, double* sine, double* cosine) {
    *sine = sin(x);
    *cosine = cos(x);
}

void sincosf(float x, float* sine, float* cosine) {
    *sine = sinf(x);
    *cosine = cosf(x);
}

/// The linker is asked for this, which brings in the rest before it looks in the C library.
void septet_float_functions() {}
}
