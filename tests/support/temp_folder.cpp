#include <support/temp_folder.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/disk_path.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include <random>

namespace septet::test {

TempFolder::TempFolder() : path_(path_text(std::filesystem::temp_directory_path() / "")) {
    path_ += "septet tést " + std::to_string(std::random_device()());
    if (!std::filesystem::create_directory(disk_path(path_))) throw Error(path_ + ": cannot be made");
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(disk_path(path_), ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    DiskFilesystem().write(*this / name, bytes);
    return *this / name;
}

std::string TempFolder::read(std::string_view name) const {
    return DiskFilesystem().read(*this / name);
}

} // namespace septet::test
