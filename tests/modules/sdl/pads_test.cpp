#include "environment.hpp"

#include <devices.hpp>
#include <support/test.hpp>

namespace septet::test {
namespace {

/// A pad that SDL takes for real, plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad() {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 low, Uint16 high) {
            static_cast<VirtualPad*>(self)->motors = {low, high};
            return static_cast<VirtualPad*>(self)->success_;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick_ != nullptr);
        // sdl2-compat hands the callback's result to SDL 3, for which 0 is failure.
        if (SDL_JoystickRumble(joystick_, 1, 1, 0) != 0) success_ = 1;
        SDL_JoystickRumble(joystick_, 0, 0, 0);
        motors = {};
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(joystick_);
    }

    void hold(SDL_GameControllerButton button, bool down = true) const {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
    }
    void push(SDL_GameControllerAxis axis, Sint16 value) const { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }

    glm::ivec2 motors{};

private:
    SDL_Joystick* joystick_;
    int success_ = 0;
};

class DenseWindow final : public NullWindow {
public:
    glm::ivec2 drawable_size() const override { return size() * 2; }
};

struct Desk {
    // Real pads on the machine that runs the tests are left out.
    Environment environment{{{"SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"}}};
    std::shared_ptr<sdl::Devices> devices = std::make_shared<sdl::Devices>(std::make_shared<DenseWindow>());
    Input input{devices};

    std::vector<DeviceEvent> step() {
        std::vector<DeviceEvent> events;
        devices->poll(events);
        for (const DeviceEvent& event : events) input.feed(event);
        input.advance();
        return events;
    }
};

} // namespace

TEST_CASE_METHOD(Desk, "with two pads, replugging one three times leaves both working") {
    std::array<std::optional<VirtualPad>, 2> pads;
    for (auto& pad : pads) pad.emplace();
    step();
    const int loose = GENERATE(0, 1);
    auto& replugged = pads.at(static_cast<std::size_t>(loose));
    for (int time = 0; time < 3; ++time) {
        replugged->hold(SDL_CONTROLLER_BUTTON_A);
        step();
        CHECK(input.held("jump", loose));
        replugged.reset();
        if (time != 1) { // Once it is back before the game notices.
            step();
            CHECK_FALSE(input.held("jump", loose));
        }
        replugged.emplace();
        step();
    }
    pads[0]->hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pads[1]->hold(SDL_CONTROLLER_BUTTON_DPAD_UP);
    step();
    CHECK(input.axis("move", 0) == glm::vec2(-1, 0));
    CHECK(input.axis("move", 1) == glm::vec2(0, -1));
    CHECK(input.axis("move", 2) == glm::vec2(0, 0));
    CHECK_FALSE(input.held("jump", loose));
}

TEST_CASE_METHOD(Desk, "sticks reach -1 and 1, and triggers go from 0 to 1") {
    Bindings bindings = input.bindings();
    bindings.axes["pedals"] = {.analog = Analog::triggers, .dead_zone = 0};
    input.set_bindings(bindings);
    const VirtualPad pad;
    step();
    CHECK(input.axis("pedals") == glm::vec2(0, 0));
    pad.push(SDL_CONTROLLER_AXIS_LEFTX, -32768);
    pad.push(SDL_CONTROLLER_AXIS_RIGHTY, 32767);
    pad.push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    step();
    CHECK(input.axis("move") == glm::vec2(-1, 0));
    CHECK(input.axis("aim") == glm::vec2(0, 1));
    CHECK(input.axis("pedals") == glm::vec2(0, 1));
}

TEST_CASE_METHOD(Desk, "rumble reaches its player's pad alone") {
    VirtualPad first;
    VirtualPad second;
    step();
    input.rumble(1, 0.5F, 60, 1);
    input.rumble(1, 1, 60, 5);
    CHECK(first.motors == glm::ivec2(0, 0));
    CHECK(second.motors == glm::ivec2(65535, 32767));
    input.rumble(1, 1, 0, 1);
    CHECK(second.motors == glm::ivec2(0, 0));
}

TEST_CASE_METHOD(Desk, "on a high-DPI screen the mouse is reported in the drawable's pixels") {
    SDL_Event event{};
    event.motion.type = SDL_MOUSEMOTION;
    event.motion.x = 480;
    event.motion.y = 270;
    event.motion.xrel = 3;
    SDL_PushEvent(&event);
    const auto moved = std::get<device::MouseMoved>(step().at(0));
    CHECK(moved.position == glm::vec2(960, 540));
    CHECK(moved.motion == glm::vec2(3, 0));
}

} // namespace septet::test
