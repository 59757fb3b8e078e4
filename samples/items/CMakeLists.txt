septet_add_sample(items SOURCES items.cpp USES editor props ASSETS ../lantern/assets)
