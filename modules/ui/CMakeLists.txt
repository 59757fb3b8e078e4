septet_add_library(ui PACKAGES Freetype LINKS Freetype::Freetype)
