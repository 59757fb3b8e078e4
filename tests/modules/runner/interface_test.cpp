#include "folder_game.hpp"

#include <support/process.hpp>

namespace septet::test {

TEST_CASE("a script's widgets take input and give their values") {
    FolderGame s(R"((define form {on #f level 0.1 tab 0 name "" entered #f dropped nil row nil asking #f})
        (define-system form controller ()
          (ui-show "Form" {}
            (ui-row {}
              (ui-panel {}
                (set! form.on (ui-toggle "Sound" form.on))
                (set! form.level (ui-slider "Level" form.level {max 10 step 1}))
                (set! form.tab (ui-tabs form.tab '(One Two)))
                (set! form.name (ui-text-field "Name" form.name {limit 9}))
                (when (ui-entered?) (set! form.entered #t))
                (ui-draggable 'coin 5 {} (ui-label "Coin"))
                (set! form.dropped (or (ui-drop-target 'coin {} (ui-label "Purse")) form.dropped))
                (when (ui-button "Ask") (set! form.asking #t)))
              (ui-list 10000 {width 60 height 100}
                (lambda (i) (when (ui-item (text "Row " i)) (set! form.row i)))))
            (when form.asking
              (set! form.asking (ui-modal {} (ui-label "Sure?")))))))");
    s.game.step(2);
    CHECK(s.run("form.level") == "0.1");
    for (const char* label : {"Sound", "Level", "Two", "Row 3", "Name"}) s.game.click(label);
    s.game.type("(quit) {icon:x}");
    s.game.type(Edit::accept);
    s.game.drag("Coin", "Purse");
    s.game.click("Ask");
    CHECK(s.run("form") ==
          R"({"on" #t "level" 5 "tab" 1 "name" "(quit) {i" "entered" #t "dropped" 5 "row" 3 "asking" #t})");
    s.game.tap("cancel");
    CHECK(s.run("form.asking") == "#f");
    CHECK(s.game.warnings().empty());
}

TEST_CASE("mistakes in an interface name their cause, and leave the next one whole") {
    FolderGame s("");
    CHECK_THAT(s.error("(ui-label 'a)"), mentions("inside (ui-show"));
    CHECK_THAT(s.error("(ui-show 'a {} (ui-row (ui-label 'a)))"), mentions("ui-row: argument 1"));
    CHECK_THAT(s.error("(ui-show 'a {} (ui-row {} (ui-label 'a {widht 3})))"), mentions("did you mean \"width\""));
    CHECK_THAT(s.error("(ui-show 'a {} (ui-image \"\"))"), mentions("picture"));
    CHECK_THAT(s.error("(ui-label 'a)"), mentions("inside (ui-show"));
    CHECK(s.run("(list (ui-show 'a {} (ui-label 'a)) (ui-show 'a {} (ui-close)))") == "(#t #f)");
    CHECK_THAT(s.error("(draw-circle (vec 0 0) (/ 1 0))"), mentions("not finite"));
}

TEST_CASE("a script waits for a menu") {
    FolderGame s(R"((set-flag! 'chosen (menu "Door" "Open" "Knock")))");
    s.game.step(2);
    s.game.click("Knock");
    CHECK(s.run("(flag 'chosen)") == "1");
}

TEST_CASE("what a script draws lasts for one step, and through a hit stop") {
    FolderGame s(R"((set-singleton! 'Camera2D {scroll (vec 100 0)})
        (define-system paint animate ()
          (draw-rect (vec 110 10) (vec 10 10) {color "#ff0000"})
          (draw-circle (vec 50 50) 8 {color "#00ff00" space 'screen thickness 2})
          (draw-transformed {offset (vec 200 100) rotation (/ pi 2)}
            (draw-polygon (list (vec 0 0) (vec 40 0) (vec 40 10) (vec 0 10)) {color "#0000ff" space 'screen}))))");
    s.game.step(2);
    s.game.scene().singleton<TimeScale>().factor = 0;
    s.game.step(3);
    const Image picture = s.game.screenshot();
    const Color blank = picture.at({0, 0});
    CHECK(picture.at({15, 15}) == Color::rgb(0xff0000));
    CHECK(picture.at({57, 50}) == Color::rgb(0x00ff00));
    CHECK(picture.at({50, 50}) == blank);
    CHECK(picture.at({195, 130}) == Color::rgb(0x0000ff));
    s.game.scene().singleton<TimeScale>().factor = 1;
    s.run("(enable-system! 'paint #f)");
    s.game.step();
    CHECK(s.game.screenshot().at({15, 15}) == blank);
}

TEST_CASE("the manual's examples of games run") {
    const std::string page = DiskFilesystem().read(project_file("docs/lisp-games.md"));
    const std::string fence = "```lisp\n";
    const std::string map = DiskFilesystem().read(project_file("modules/cli/kits/topdown/assets/world.tmx"));
    int count = 0;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at), ++count) {
        at += fence.size();
        const std::string example = page.substr(at, page.find("```", at) - at);
        INFO(example);
        FolderGame s("(define-prefab beacon ()) " + example,
                     {{"world.tmx", map}, {"battle.lisp", "(pop-state {result #t})"}});
        s.game.step(60);
        for (const std::string& warning : s.game.warnings()) FAIL_CHECK(warning);
    }
    CHECK(count >= 4);
}

} // namespace septet::test
