# libsndfile and its decoders, with no encoder for Vorbis or MP3.

foreach(bits IN ITEMS 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
set(INCLUDE_STDINT_H 1)
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
configure_file(${SEPTET_SOURCES}/libogg/include/ogg/config_types.h.in ogg/ogg/config_types.h @ONLY)
outside_library(libogg FILES src/*.c HEADERS include ${here}/ogg)
outside_library(libvorbis AS PkgConfig::vorbisfile FILES lib/*.c ${CMAKE_CURRENT_LIST_DIR}/no_encoders.c
    BUT "barkmel|psytune|tone|vorbisenc" HEADERS include OWN_HEADERS lib LINKS outside_libogg)

outside_library(flac FILES src/libFLAC/*.c BUT "ogg_|metadata_iterators|[a-z_]*intrin" HEADERS include
    OWN_HEADERS src/libFLAC/include DEFINES FLAC__NO_DLL
    OWN_DEFINES FLAC__NO_ASM FLAC__HAS_OGG=0 HAVE_LROUND=1 HAVE_STDINT_H HAVE_INTTYPES_H HAVE_FSEEKO [[PACKAGE_VERSION=""]])
if(WIN32)
    target_sources(outside_flac PRIVATE ${SEPTET_SOURCES}/flac/src/share/win_utf8_io/win_utf8_io.c)
endif()

set(API_VERSION 47)
set(BUILD_NO_LARGENAME 1)
set(INCLUDE_STDLIB_H "#include <stdlib.h>")
set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
configure_file(${SEPTET_SOURCES}/mpg123/src/libmpg123/mpg123.h.in mpg123/mpg123.h @ONLY)
outside_library(mpg123 FILES src/libmpg123/*.c src/compat/compat.c src/compat/compat_str.c
    BUT "calctables|dct64_|dither|getcpu|icy|lfs_|ntom|synth_(8bit|altivec|i486|s32)|testcpu"
    HEADERS ${here}/mpg123 src/libmpg123 OWN_HEADERS src src/compat ${here}/no_config
    OWN_DEFINES OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT GAPLESS FRAME_INDEX INDEX_SIZE=1000 RUNTIME_TABLES NO_ICY NO_NTOM NO_8BIT NO_32BIT
    NO_DOWNSAMPLE NO_WARNING NO_ERRORMSG NO_CATCHSIGNAL HAVE_STDIO_H HAVE_STDLIB_H HAVE_STRING_H HAVE_STDINT_H HAVE_INTTYPES_H
    HAVE_LIMITS_H HAVE_UNISTD_H HAVE_SYS_TYPES_H HAVE_SYS_STAT_H HAVE_STRERROR HAVE_DIRENT_H
    SIZEOF_OFF_T=$<IF:$<BOOL:${WIN32}>,4,8> [[PACKAGE_NAME=""]] [[PACKAGE_VERSION=""]])

outside_library(libsndfile AS PkgConfig::sndfile FILES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c
    BUT "test_|g72x_test|new|windows" HEADERS include OWN_HEADERS src ${here}/no_config LINKS outside_flac outside_libvorbis outside_mpg123
    OWN_DEFINES COMPILER_IS_GCC=1 CPU_IS_LITTLE_ENDIAN=1 CPU_IS_BIG_ENDIAN=0 CPU_CLIPS_NEGATIVE=0 CPU_CLIPS_POSITIVE=0
    ENABLE_EXPERIMENTAL_CODE=0 HAVE_UNISTD_H=1 HAVE_INTTYPES_H=1 HAVE_STDINT_H=1 HAVE_SYS_TYPES_H=1 HAVE_SYS_TIME_H=1 HAVE_LRINT=1
    HAVE_LRINTF=1 HAVE_SSIZE_T=1 HAVE_GETTIMEOFDAY=1 HAVE_GMTIME HAVE_FSTAT=1 SIZEOF_INT64_T=8 SIZEOF_LONG_LONG=8
    OS_IS_WIN32=$<BOOL:${WIN32}> USE_WINDOWS_API=$<BOOL:${WIN32}> HAVE_DECL_S_IRGRP=$<NOT:$<BOOL:${WIN32}>>
    [[PACKAGE_NAME="libsndfile"]] [[PACKAGE_VERSION=""]])
# The files of Opus and of the MP3 encoder are built without these, and so as stubs.
set(with_codecs sndfile command flac ogg ogg_vorbis ogg_vcomment ogg_pcm ogg_speex mpeg mpeg_decode wav)
list(TRANSFORM with_codecs REPLACE ".+" "${SEPTET_SOURCES}/libsndfile/src/\\0.c")
set_source_files_properties(${with_codecs} PROPERTIES COMPILE_DEFINITIONS "HAVE_EXTERNAL_XIPH_LIBS=1;HAVE_MPEG=1")
