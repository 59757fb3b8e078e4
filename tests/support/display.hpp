#pragma once

#include <septet/engine/assets/image.hpp>
#include <septet/engine/math/geometry.hpp>
#include <support/eventually.hpp>
#include <support/process.hpp>

namespace septet::test {

/// An X server of this test's own, Xvfb, with no window manager. Declare it before the programs that use it.
class VirtualDisplay {
public:
    explicit VirtualDisplay(glm::ivec2 size = {960, 540});

    /// The value for `DISPLAY`.
    const std::string& name() const { return name_; }
    /// For a game on this display, with silent audio, and its saves under `home()`.
    ProcessOptions options() const;
    const TempFolder& home() const { return home_; }

    /// Gives what it printed. Throws if it fails.
    std::string xdotool(std::vector<std::string> arguments) const;
    /// Waits for the window whose title matches, gives it the keyboard, and gives its id. Throws if none comes.
    std::string focus(const std::string& title) const;
    /// What is on the screen now.
    Image picture() const;

private:
    TempFolder home_;
    Process server_;
    std::string name_;
};

/// The smallest box round the pixels of that colour; empty if there are none.
IntRect box_of(const Image& picture, Color color);

} // namespace septet::test
