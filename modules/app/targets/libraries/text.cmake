# Fonts, shaping and Unicode. Their options must leave the measures of text as Debian's builds give them.

set(drivers autofit_module_class:FT_Module_Class tt_driver_class:FT_Driver_ClassRec cff_driver_class:FT_Driver_ClassRec
    psaux_module_class:FT_Module_Class psnames_module_class:FT_Module_Class pshinter_module_class:FT_Module_Class
    sfnt_module_class:FT_Module_Class ft_smooth_renderer_class:FT_Renderer_Class ft_raster1_renderer_class:FT_Renderer_Class)
list(TRANSFORM drivers REPLACE "(.+):(.+)" "FT_USE_MODULE(\\2, \\1)\n")
string(JOIN "" drivers ${drivers})
file(CONFIGURE OUTPUT freetype/modules.h CONTENT "${drivers}")
set(files base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftbitmap base/ftglyph base/ftmm base/ftstroke base/ftsynth
    autofit/autofit truetype/truetype cff/cff psaux/psaux psnames/psnames pshinter/pshinter sfnt/sfnt smooth/smooth raster/raster gzip/ftgzip)
list(TRANSFORM files REPLACE ".+" "src/\\0.c")
outside_library(freetype AS Freetype::Freetype FILES ${files} HEADERS include OWN_HEADERS ${here}/freetype LINKS outside_zlib
    OWN_DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB [[FT_CONFIG_MODULES_H="modules.h"]])

outside_library(harfbuzz AS PkgConfig::harfbuzz FILES src/harfbuzz.cc HEADERS src
    OWN_DEFINES HB_NO_MT HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_BUFFER_MESSAGE HB_NO_COLOR HB_NO_DRAW HB_NO_MATH
    HB_NO_META HB_NO_NAME HB_NO_OPEN HB_NO_GETENV HB_NO_SETLOCALE HB_NO_STYLE)

outside_library(fribidi AS PkgConfig::fribidi FILES lib/*.c HEADERS lib DEFINES DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC
    OWN_DEFINES HAVE_STRINGIZE HAVE_STDLIB_H HAVE_STRING_H STDC_HEADERS)

link_host_headers(unistring unitypes.h unilbrk.h uniwbrk.h unictype.h unistr.h)
file(COPY ${SEPTET_HOST_unitypes.h}/unistring DESTINATION ${here}/unistring PATTERN stdint.h EXCLUDE) # that is for glibc
file(CONFIGURE OUTPUT unistring/unistring/stdint.h CONTENT "#include <stdint.h>\n")
outside_library(libunistring AS Unistring::Unistring HEADERS ${here}/unistring OWN_HEADERS ${here}/no_config lib
    FILES lib/unilbrk/u32-possible-linebreaks.c lib/unilbrk/lbrktables.c lib/uniwbrk/u32-wordbreaks.c lib/uniwbrk/wbrktable.c
    lib/uniwbrk/wordbreak-property.c lib/unictype/pr_extended_pictographic.c lib/unistr/u32-mbtouc-unsafe.c
    OWN_DEFINES IN_LIBUNISTRING IN_LIBUNISTRING_BUILD)
