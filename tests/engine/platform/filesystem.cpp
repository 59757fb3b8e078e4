#include <engine/parts.hpp>

#include <septet/engine/platform/disk_path.hpp>
#include <septet/engine/platform/guarded_disk.hpp>
#include <support/temp_folder.hpp>

#include <atomic>
#include <filesystem>
#include <thread>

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
#ifndef _WIN32 // which finds it
    CHECK(error_of([&] { files.read("hero.PNG"); }) == "hero.PNG: no such file; did you mean \"Hero.png\"?");
#endif
    CHECK_THAT(error_of([&] { files.read(folder.path()); }), mentions("cannot be read: Is a directory"));
    CHECK_THAT(error_of([&] { files.write(folder / "second/Hero.png/a", ""); }),
               mentions("Hero.png/a: cannot be written"));

    std::filesystem::resize_file(disk_path(folder / "second/Hero.png"), max_file_bytes + 1);
    CHECK(error_of([&] { files.read("Hero.png"); }) == "Hero.png: it is larger than 512 MB");
}

TEST_CASE("a path inside a file is relative to that file") {
    CHECK(path_beside("maps/cave.tmx", "..\\art\\tiles.png") == "art/tiles.png");
    CHECK(path_beside("cave.tmx", "../tiles.png") == "../tiles.png");
    CHECK(path_beside("maps/cave.tmx", "/art/tiles.png") == "/art/tiles.png");
    CHECK(path_extension("a.b/Cave.TMX") == ".tmx");
    CHECK(path_extension("a.b/cave").empty());
}

#ifdef __linux__ // for links, modes and threads
TEST_CASE("a replaced file keeps its mode, and a link to it stays a link") {
    namespace fs = std::filesystem;
    const TempFolder folder;
    DiskFilesystem files({folder.path()});
    fs::create_symlink("save", folder / "link");
    files.write("link", "first");
    const auto mode = static_cast<fs::perms>(GENERATE(0600, 0664, 0755));
    fs::permissions(folder / "save", mode);
    files.write("link", "second");
    CHECK(fs::status(folder / "save").permissions() == mode);
    CHECK(folder.read("save") == "second");
}

TEST_CASE("two writers of one file both succeed, and a reader always finds a whole version") {
    const TempFolder folder;
    const std::array versions{std::string(20'000, 'a'), std::string(30'000, 'b')};
    folder.write("slot", versions[0]);
    std::atomic<int> faults{0};
    const auto save_often = [&](const std::string& version) {
        DiskFilesystem files({folder.path()});
        for (int i = 0; i < 40; ++i) {
            faults += error_of([&] { files.write("slot", version); }) == "no error" ? 0 : 1;
            faults += std::ranges::count(versions, files.read("slot")) == 1 ? 0 : 1;
        }
    };
    std::thread other(save_often, versions[0]);
    save_often(versions[1]);
    other.join();
    CHECK(faults == 0);
    CHECK(DiskFilesystem().list(folder.path()) == Log{"slot"});
}

TEST_CASE("an output that is an input or another output is refused, whatever its spelling or link") {
    namespace fs = std::filesystem;
    const TempFolder folder;
    folder.write("assets/cave.tmx", "map");
    fs::create_symlink("assets/cave.tmx", folder / "soft");
    fs::create_hard_link(folder / "assets/cave.tmx", folder / "hard");
    fs::create_directory_symlink("assets", folder / "linked");
    const std::string output =
        folder / GENERATE("soft", "hard", "linked/cave.tmx", "nowhere/../assets//cave.tmx", "assets\\cave.tmx");
    GuardedDisk disk({{"--dump", output}}, {folder / "empty", folder / "assets"});
    CHECK_THAT(error_of([&] { disk.read("cave.tmx"); }), mentions("give --dump another name"));
    CHECK_THAT(error_of([&] { disk.write(output, ""); }), mentions("would be lost"));
    CHECK(folder.read("assets/cave.tmx") == "map");

    fs::create_symlink("linked/new", folder / "ahead");
    const auto both = [](const std::string& a, const std::string& b) {
        return error_of([&] { GuardedDisk({{"--dump", a}, {"--trace", b}}); });
    };
    CHECK_THAT(both(output, folder / "hard"), mentions("both --dump and --trace"));
    CHECK_THAT(both(folder / "ahead", folder / "assets/new"), mentions("both --dump and --trace"));
    CHECK(both("/dev/null", "/dev/null") == "no error");
}
#endif

} // namespace
} // namespace septet::test
