# A page has the browser's WebSocket. Windows gets libwebsockets without TLS, so `ws:` and not `wss:`.
if(NOT WIN32)
    return()
endif()

block()
    set(LWS_LIBRARY_VERSION 4.1)
    set(LWS_LIBRARY_VERSION_MAJOR 4)
    set(LWS_LIBRARY_VERSION_MINOR 1)
    set(LWS_LIBRARY_VERSION_PATCH 6)
    set(LWS_MAX_SMP 1)
    set(LWS_LOGGING_BITFIELD_CLEAR 0)
    set(LWS_LOGGING_BITFIELD_SET 0)
    foreach(option IN ITEMS BUILTIN_GETIFADDRS CLIENT_HTTP_PROXYING HAS_INTPTR_T MINGW_SUPPORT NO_DAEMONIZE
            ROLE_H1 ROLE_RAW ROLE_RAW_FILE ROLE_WS WITHOUT_EXTENSIONS
            WITH_CLIENT WITH_CUSTOM_HEADERS WITH_FILE_OPS WITH_HTTP_BASIC_AUTH WITH_HTTP_UNCOMMON_HEADERS WITH_IPV6
            WITH_NETWORK WITH_POLL WITH_SERVER WITH_UDP
            HAVE__ATOI64 HAVE_ATOLL HAVE_GETENV HAVE_IN6ADDR_H HAVE_INTTYPES_H HAVE_MALLOC HAVE_MALLOC_H HAVE_MEMORY_H
            HAVE_STDINT_H HAVE_STDLIB_H HAVE_STRERROR HAVE_STRING_H HAVE_STRINGS_H HAVE_SYS_STAT_H HAVE_SYS_TYPES_H
            HAVE_UNISTD_H)
        set(LWS_${option} ON)
    endforeach()
    foreach(header IN ITEMS lws_config.h lws_config_private.h)
        configure_file(${SEPTET_SOURCES}/libwebsockets/cmake/${header}.in libwebsockets/${header})
    endforeach()
endblock()

outside_library(libwebsockets AS PkgConfig::libwebsockets
    FILES lib/core/*.c lib/core-net/*.c lib/event-libs/poll/poll.c lib/system/system.c
          lib/misc/base64-decode.c lib/misc/lws-ring.c lib/misc/sha-1.c
          lib/plat/windows/*.c win32port/win32helpers/gettimeofday.c
          lib/roles/h1/*.c lib/roles/listen/*.c lib/roles/pipe/*.c lib/roles/raw-file/*.c lib/roles/raw-skt/*.c
          lib/roles/ws/*.c lib/roles/http/header.c lib/roles/http/parsers.c lib/roles/http/server/server.c
          lib/roles/http/client/*.c
    BUT "lws-dsh|detailed-latency|sequencer|socks5|state|stats|windows-resolv|windows-spawn"
    HEADERS include ${here}/libwebsockets
    OWN_HEADERS lib lib/core lib/core-net lib/event-libs lib/event-libs/poll lib/plat/windows lib/roles lib/roles/h1
                lib/roles/http lib/roles/ws lib/system lib/system/smd lib/tls win32port/win32helpers
    OWN_DEFINES WINVER=0x0601 _WIN32_WINNT=0x0601
    LINKS iphlpapi ws2_32)
