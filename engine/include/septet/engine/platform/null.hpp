#pragma once

#include <septet/engine/platform/audio.hpp>
#include <septet/engine/platform/executor.hpp>
#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/platform/window.hpp>

// The platform of a scene that was given no other: it shows nothing and plays nothing.
namespace septet {

/// Counts what it is asked to draw. Subclass it in a test to see more.
class NullRenderer : public IRenderer {
public:
    explicit NullRenderer(glm::ivec2 size = {320, 180}) : size_(size) {}

    glm::ivec2 size() const override { return size_; }
    bool has_hdr_targets() const override { return true; }
    std::unique_ptr<ITexture> create_texture(const Image& image, const TextureOptions& options) override;
    std::unique_ptr<IRenderTarget> create_target(glm::ivec2 size, const TextureOptions& options) override;
    std::unique_ptr<IShader> create_shader(const ShaderSource& source) override;
    std::unique_ptr<IMesh> create_mesh(const MeshData& data) override;
    void begin_pass(const RenderPass& /*pass*/) override {}
    void draw_sprites(std::span<const SpriteInstance> sprites, const DrawState& state) override;
    void draw_mesh(const IMesh& mesh, std::span<const MeshInstance> instances, const DrawState& state) override;
    Image read_pixels(const IRenderTarget* target) override;
    RenderStats stats() const override { return stats_; }

private:
    glm::ivec2 size_;
    RenderStats stats_;
};

class NullAudio : public IAudio {
public:
    SoundId play(const SoundRequest& /*request*/) override { return SoundId{++played_}; }
    void adjust(SoundId /*id*/, float /*volume*/, float /*pan*/) override {}
    void stop(SoundId /*id*/) override {}
    void play_music(const MusicRequest& /*request*/) override {}
    Volumes volumes() const override { return volumes_; }
    void set_volumes(const Volumes& volumes) override { volumes_ = volumes; }

private:
    std::uint64_t played_ = 0;
    Volumes volumes_;
};

/// Remembers what it is told.
class NullWindow : public IWindow {
public:
    glm::ivec2 size() const override { return size_; }
    glm::ivec2 drawable_size() const override { return size_; }
    void resize(glm::ivec2 size) override { size_ = size; }
    void set_title(std::string_view /*title*/) override {}
    bool fullscreen() const override { return fullscreen_; }
    void set_fullscreen(bool on) override { fullscreen_ = on; }
    bool vsync() const override { return vsync_; }
    void set_vsync(bool on) override { vsync_ = on; }
    void set_relative_mouse(bool /*on*/) override {}
    const Cursor& cursor() const { return cursor_; }
    void set_cursor(const Cursor& cursor) override { cursor_ = cursor; }
    std::string clipboard() const override { return clipboard_; }
    void set_clipboard(std::string_view text) override { clipboard_ = text; }
    void show_message(std::string_view /*title*/, std::string_view /*text*/) override {}
    void present() override {}

private:
    glm::ivec2 size_{960, 540};
    bool fullscreen_ = false;
    bool vsync_ = true;
    Cursor cursor_;
    std::string clipboard_;
};

/// Does all the work on the calling thread.
class SerialExecutor final : public IExecutor {
public:
    int threads() const override { return 1; }
    void run(std::size_t count, FunctionRef<void(std::size_t, std::size_t)> work) override { work(0, count); }
};

} // namespace septet
