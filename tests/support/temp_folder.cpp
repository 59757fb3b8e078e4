#include <support/temp_folder.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include <filesystem>
#include <unistd.h>

namespace septet::test {

TempFolder::TempFolder() : path_((std::filesystem::temp_directory_path() / "septet tést XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr) throw Error(path_ + ": cannot be made");
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view bytes) const {
    DiskFilesystem().write(*this / name, bytes);
    return *this / name;
}

std::string TempFolder::read(std::string_view name) const {
    return DiskFilesystem().read(*this / name);
}

} // namespace septet::test
