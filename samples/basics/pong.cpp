// Two players on one keyboard, W and S against the arrows, or with a pad each. The first to five points wins.

#include <septet/app.hpp>

#include <cmath>

using namespace septet;

namespace {

constexpr Rect court{{0, 0}, {320, 180}};
constexpr glm::vec2 paddle_size{4, 32};
constexpr glm::vec2 ball_size{4, 4};
constexpr float paddle_speed = 170; // pixels a second
constexpr float serve_speed = 130;
constexpr float speed_up = 1.07F;       // at each hit
constexpr float past_the_paddles = 151; // pixels from the middle
constexpr int winning_points = 5;
constexpr std::array player_colors{Color::rgb(0x5ec8f2), Color::rgb(0xff7a6b)};

struct Paddle {
    int player = 0;
};

struct Ball {
    glm::vec2 velocity{};
};

struct Score {
    int left = 0;
    int right = 0;

    void visit(IVisitor& v) {
        v.field("left", left);
        v.field("right", right);
    }
};

Sound beep(float hertz) {
    std::vector<float> samples(4000);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto at = static_cast<float>(i);
        samples[i] = std::sin(at * hertz * 6.2832F / 44100) * 0.3F * (1 - at / 4000);
    }
    return Sound::from_samples(samples);
}

void move_paddles(Scene& scene) {
    scene.each<const Paddle>([&](Entity& entity, const Paddle& paddle) {
        const float y = entity.position.y + scene.input().axis("move", paddle.player).y * paddle_speed * scene.dt();
        entity.position.y = glm::clamp(y, paddle_size.y / 2, court.bottom() - paddle_size.y / 2);
    });
}

void move_ball(Scene& scene) {
    scene.each<Ball>([&](Entity& entity, Ball& ball) {
        const Rect box = Rect::centered(glm::vec2(entity.position), ball_size);
        if (box.top() < court.top()) ball.velocity.y = std::abs(ball.velocity.y);
        if (box.bottom() > court.bottom()) ball.velocity.y = -std::abs(ball.velocity.y);

        for (auto [bat, paddle] : scene.query<const Paddle>()) {
            const float away = paddle.player == 0 ? 1 : -1;
            const auto hit =
                sweep(box, ball.velocity * scene.dt(), Rect::centered(glm::vec2(bat.position), paddle_size));
            if (!hit || ball.velocity.x * away > 0) continue;
            // The nearer to the paddle's end, the steeper it flies.
            const float slope = (hit->point.y - bat.position.y) / (paddle_size.y / 2);
            ball.velocity = direction_of(glm::vec2(away, slope)) * glm::length(ball.velocity) * speed_up;
            scene.audio().play(
                {.sound = scene.assets().make<Sound>("hit", [] { return beep(520); }), .pan = -away / 2});
            scene.input().rumble(0.3F, 0.6F, 0.08F, paddle.player);
            scene.singleton<TimeScale>().stop_for(0.05F);
        }
        entity.position += glm::vec3(ball.velocity * scene.dt(), 0);
    });
}

/// The rules read from top to bottom, because a routine can wait.
Routine referee(Scene& scene, Entity& ball) {
    auto& score = scene.singleton<Score>();
    for (float towards = 1;;) {
        ball.teleport({court.center(), 0});
        ball.set<Ball>({});
        if (glm::max(score.left, score.right) == winning_points) {
            co_await delay(3);
            score = {};
        }
        co_await delay(1);
        ball.get<Ball>().velocity = direction_of(glm::vec2(towards, scene.random().real(-0.4F, 0.4F))) * serve_speed;

        const auto is_within = [&ball](float pixels) { return std::abs(ball.position.x - court.center().x) <= pixels; };
        co_await until([&is_within] { return !is_within(past_the_paddles); });
        int& points = ball.position.x < court.center().x ? score.right : score.left;
        if (points == winning_points - 1) scene.singleton<TimeScale>().factor = 0.08F; // the last ball, in slow motion
        co_await until([&is_within] { return !is_within(court.size.x / 2); });
        scene.singleton<TimeScale>().factor = 1;
        towards = ball.position.x < court.left() ? -1 : 1;
        points += 1;
        scene.audio().play({.sound = scene.assets().make<Sound>("miss", [] { return beep(180); })});
    }
}

void draw(const Scene& scene, RenderContext& context) {
    const auto fill = [&](const auto& shape, Color color) { context.fill(shape, color, {.space = Space::screen}); };
    const Color chalk = Color::rgb(0x34304a);
    for (int y = 3; y < 180; y += 12) fill(Rect{{159, y}, {2, 6}}, chalk);

    const auto& score = scene.singleton<Score>();
    for (int point = 0; point < winning_points; ++point) {
        fill(Circle{{142 - point * 12, 14}, 4}, point < score.left ? player_colors[0] : chalk);
        fill(Circle{{178 + point * 12, 14}, 4}, point < score.right ? player_colors[1] : chalk);
    }
    if (score.left == winning_points) fill(Rect{{0, 0}, {160, 180}}, player_colors[0].faded(0.15F));
    if (score.right == winning_points) fill(Rect{{160, 0}, {160, 180}}, player_colors[1].faded(0.15F));

    for (auto [entity, paddle] : scene.query<const Paddle>()) {
        fill(Rect::centered(glm::vec2(context.position(entity)), paddle_size),
             player_colors[static_cast<std::size_t>(paddle.player)]);
    }
    for (auto [entity, ball] : scene.query<const Ball>()) {
        fill(Rect::centered(glm::vec2(context.position(entity)), ball_size), colors::white);
    }
}

void set_up(Scene& scene) {
    scene.add_bundle<CoreBundle>();
    scene.register_component<Score>("Score");
    scene.add_system("Paddles", Pass::physics, move_paddles);
    scene.add_system("Ball", Pass::physics, move_ball);
    scene.add_system("Court", Pass::render, draw);
    scene.input().split_keyboard();

    for (const int player : {0, 1}) {
        Entity& paddle = scene.spawn({player == 0 ? 14 : 306, 90, 0});
        paddle.set_name(player == 0 ? "left" : "right");
        paddle.add<Paddle>({player});
    }
    Entity& ball = scene.spawn();
    ball.set_name("ball");
    ball.start([&scene, &ball] { return referee(scene, ball); });
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Pong"}, set_up);
}
