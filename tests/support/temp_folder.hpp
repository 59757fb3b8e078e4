#pragma once

#include <string>
#include <string_view>

namespace septet::test {

/// A new, empty folder that goes with this object. Its name has a space and an accent, as users' folders do.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::string& path() const { return path_; }
    std::string operator/(std::string_view name) const { return path_ + "/" + std::string(name); }
    /// Gives the file's whole path.
    std::string write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;

private:
    std::string path_;
};

} // namespace septet::test
