if(EMSCRIPTEN) # A page has the browser's WebSocket.
    septet_add_library(net USES rollback)
else()
    septet_add_library(net USES rollback PACKAGES Threads PKG_CONFIG libwebsockets>=4.1
        LINKS Threads::Threads PkgConfig::libwebsockets)
endif()
if(TARGET septet_net)
    # No game calls it by name, so the linker is told to take it.
    target_link_options(septet_net INTERFACE LINKER:--undefined=septet_link_net)
endif()
