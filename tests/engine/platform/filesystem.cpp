#include <engine/parts.hpp>

#include <support/temp_folder.hpp>

#include <filesystem>

namespace septet::test {
namespace {

TEST_CASE("files on disk and in memory behave alike") {
    const TempFolder folder;
    DiskFilesystem disk({folder.path()});
    MemoryFilesystem memory;
    IFilesystem& files = GENERATE(false, true) ? static_cast<IFilesystem&>(disk) : memory;
    const std::string bytes("a\0b\r\n", 5);
    files.write("new folder\\é.txt", "old");
    files.write("new folder/é.txt", bytes);
    files.write("new folder/deeper/b", "");
    CHECK(files.read("./new folder/x/../é.txt") == bytes);
    CHECK(files.list("new folder") == Log{"é.txt"});
    CHECK(files.list("nowhere").empty());
    CHECK_FALSE(files.exists("new folder"));

    files.rename("new folder/é.txt", "top");
    CHECK(files.list("") == Log{"top"});
    files.remove("top");
    files.remove("top");
    CHECK(error_of([&] { files.read("top"); }) == "top: no such file");
}

TEST_CASE("the disk is searched folder by folder, and a failure names the file and the cause") {
    const TempFolder folder;
    folder.write("second/Hero.png", "x");
    DiskFilesystem files({folder / "first", folder / "second"});
    CHECK(files.read("Hero.png") == "x");
    CHECK(error_of([&] { files.read("hero.PNG"); }) == "hero.PNG: no such file; did you mean \"Hero.png\"?");
    CHECK_THAT(error_of([&] { files.read(folder.path()); }), mentions("cannot be read: Is a directory"));
    CHECK_THAT(error_of([&] { files.write(folder / "second/Hero.png/a", ""); }),
               mentions("Hero.png/a: cannot be written"));

    std::filesystem::resize_file(folder / "second/Hero.png", max_file_bytes + 1);
    CHECK(error_of([&] { files.read("Hero.png"); }) == "Hero.png: it is larger than 512 MB");
}

TEST_CASE("a path inside a file is relative to that file") {
    CHECK(path_beside("maps/cave.tmx", "..\\art\\tiles.png") == "art/tiles.png");
    CHECK(path_beside("cave.tmx", "../tiles.png") == "../tiles.png");
    CHECK(path_beside("maps/cave.tmx", "/art/tiles.png") == "/art/tiles.png");
    CHECK(path_extension("a.b/Cave.TMX") == ".tmx");
    CHECK(path_extension("a.b/cave").empty());
}

} // namespace
} // namespace septet::test
