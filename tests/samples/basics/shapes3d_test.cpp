#include <support/display.hpp>
#include <support/test.hpp>

namespace septet::test {

TEST_CASE("in a window, the 3D shape under the mouse is outlined, and the camera turns by a drag") {
    const VirtualDisplay display;
    Process game({built("septet-shapes3d")}, display.options());
    display.focus("Shapes in 3D");
    const Color line = Color::rgb(0xffe066);
    const auto outlined = [&] { return box_of(display.picture(), line); };
    display.xdotool({"mousemove", "645", "360"});
    REQUIRE(eventually([&] { return outlined().contains({645, 360}); }));
    display.xdotool({"mousemove", "480", "20"});
    REQUIRE(eventually([&] { return outlined().empty(); }));

    // Looking down from above, there is ground where the sky was.
    const auto sees_sky = [&] {
        const Color top = display.picture().at({480, 5});
        return top.b > top.g;
    };
    CHECK(sees_sky());
    display.xdotool({"mousedown", "3"});
    CHECK(eventually([&] {
        display.xdotool({"mousemove_relative", "0", "15"});
        return !sees_sky();
    }));
}

} // namespace septet::test
