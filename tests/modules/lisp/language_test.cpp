#include "script_scene.hpp"

namespace septet::test {
namespace {

using Examples = std::vector<std::pair<std::string, std::string>>;

void check_values(const Examples& examples) {
    for (const auto& [text, value] : examples) {
        INFO(text);
        CHECK(ScriptScene().run(text) == value);
    }
}

void check_errors(const Examples& examples) {
    for (const auto& [text, message] : examples) {
        INFO(text);
        CHECK_THAT(ScriptScene().error(text), mentions(message));
    }
}

} // namespace

TEST_CASE("the parser gives JSON lists that know their lines") {
    const Value forms =
        lisp::parse("\xEF\xBB\xBF; hello\r\n(f 1 -2.5 \"a\\n\" 'b\r\n #| x |# [#t nil] {k 1})", "a.lisp");
    CHECK(forms == parse_json(R"([["f", 1, -2.5, ["quote", "a\n"], ["quote", "b"], [true, null], {"k": 1}]])", ""));
    CHECK(forms.as_list()[0].line() == 2);
    CHECK(forms.as_list()[0].as_list()[5].line() == 3);
}

TEST_CASE("a script written as JSON runs as its text does") {
    const std::string text = R"((define (f n . more) {a (* n 2) b more}) (print "got" (f 2 'x) '(1 "two")))";
    ScriptScene s({{"a.lisp", text}, {"a.json", to_json(lisp::parse(text, "a.lisp"))}});
    lisp::load(s.scene, "a.lisp");
    lisp::load(s.scene, "a.json");
    const std::string line = "got {\"a\" 4 \"b\" (\"x\")} (1 \"two\")\n";
    CHECK(s.printed == line + line);
}

TEST_CASE("arithmetic works on numbers and vectors") {
    check_values({
        {"(list (+) (*) (- 3) (/ 4) (+ 1 2 3) (- 10 1 2) (/ 1 8))", "(0 1 -3 0.25 6 7 0.125)"},
        {"(list (modulo -7 3) (modulo 7 -3) (modulo 5.5 2) (remainder -7 3) (quotient -7 2))", "(2 -2 1.5 -1 -3)"},
        {"(list (/ 1 0) (modulo 1 0) (* 0 -1) (expt 2 53))", "(inf nan 0 9007199254740992)"},
        {R"((list (< 1 2 3) (< 1 3 2) (>= 2 2) (< "a" "b") (= 1 "1") (not (< 1 (/ 0 0)))))", "(#t #f #t #t #f #t)"},
        {"(+ (vec 1 2 3) (* 2 (vec 1 1)))", "(vec 3 4 3)"},
        {"(list (magnitude (vec 3 4)) (normalize (vec 0 0)) (cross (vec 1 0 0) (vec 0 1 0)))",
         "(5 (vec 0 0) (vec 0 0 1))"},
        {"(define v (vec 1 2 3)) (define w v) (set! v.y 5) (list v w v.xy)", "((vec 1 5 3) (vec 1 2 3) (vec 1 5))"},
    });
}

TEST_CASE("closures share the variables that they capture") {
    check_values({
        {"(define (counter) (let ((n 0)) (lambda () (set! n (+ n 1)) n))) (define a (counter)) (define b (counter))"
         "(a) (a) (list (a) (b))",
         "(3 1)"},
        {"(define (f x) (let ((get (lambda () (lambda () x)))) (set! x 9) ((get)))) (f 1)", "9"},
        {"(define fs '()) (for (i 0 3) (push! fs (lambda () i))) (map (lambda (f) (f)) fs)", "(0 1 2)"},
        {"(define (f) (define (e? n) (or (= n 0) (o? (- n 1)))) (define (o? n) (and (> n 0) (e? (- n 1)))) (e? 9)) (f)",
         "#f"},
        {"(letrec ((f (lambda (n) (if (= n 0) 1 (* n (f (- n 1))))))) (f 5))", "120"},
    });
}

TEST_CASE("operands are worked out from left to right, whatever they assign") {
    check_values({
        {"(let ((x 1)) (+ x (begin (set! x 10) x) x))", "21"},
        {"(let ((x 1)) (if (< x (begin (set! x 0) 2)) x 'no))", "0"},
        {"(let ((x 2)) (set! x (+ (* x 2) x x)) x)", "8"},
        {"(let ((x 2)) (set! x (list x (or #f x))) x)", "(2 2)"},
        {"(let ((x 2)) (set! x (and 1 x)) (set! x (max 1 x)) x)", "2"},
        {"(let ((x 1) (y 2)) (let ((x y) (y x)) (let* ((x (* x 10)) (z x)) (list x y z))))", "(20 1 20)"},
    });
}

TEST_CASE("only #f and nil are false") {
    check_values({
        {"(map (lambda (x) (if x 1 0)) (list #f nil 0 \"\" '()))", "(0 0 1 1 1)"},
        {"(list (and) (or) (and 1 2) (or nil 3) (and nil 1) (when #f 1) (unless #f 2))", "(#t #f 2 3 nil nil 2)"},
        {"(cond ((and 1 (not (or #f nil))) 'a) (else 'b))", "\"a\""},
        {"(map (lambda (x) (case x ((1 2) 'low) (\"b\" 'bee) (else 'other))) '(2 b 5))", R"(("low" "bee" "other"))"},
    });
}

TEST_CASE("tail calls take no depth") {
    ScriptScene s;
    s.settings().max_depth = 20;
    CHECK(s.run("(let loop ((i 0) (sum 0)) (if (= i 10000) sum (loop (+ i 1) (+ sum i))))") == "49995000");
    CHECK(s.run("(define (a n) (cond ((= n 0) 'done) (else (b n 1 2))))"
                "(define (b n . more) (and #t (apply a (list (- n 1))))) (a 1000)") == "\"done\"");
}

TEST_CASE("cons and cdr make lists of their own") {
    check_values({
        {"(define a '(2 3)) (define b (cons 1 a)) (define c (cons 0 b)) (define d (cons 9 b)) (define e (cdr c))"
         "(put! b 0 7) (push! e 4) (pop! c) (list a b c d e)",
         "((2 3) (7 2 3) (0 1 2) (9 1 2 3) (1 2 3 4))"},
        {"(define (sum l) (if (null? l) 0 (+ (car l) (sum (cdr l)))))"
         "(sum (fold (lambda (l x) (cons x l)) '() (range 0 50000)))",
         "1249975000"},
        {"(define (fresh) '(1)) (push! (fresh) 2) (fresh)", "(1)"},
        {"(sort '((2 a) (1 b) (2 c) (0 d)) (lambda (a b) (< (car a) (car b))))",
         R"(((0 "d") (1 "b") (2 "a") (2 "c")))"},
        {"(apply + (range 0 1000))", "499500"},
    });
}

TEST_CASE("maps keep the order of their keys through growth and removal") {
    check_values({
        {"(define m {}) (for (i 0 1000) (put! m i (* i i)) (when (> i 2) (remove! m (- i 3)))) m",
         "{997 994009 998 996004 999 998001}"},
        {"(define m {}) (for (i 0 50) (put! m (vec i 0) i)) (list (get m (vec 7 (* 0 -1))) (get m 7 'none))",
         "(7 \"none\")"},
        {"(define m {a {b (vec 1 2)}}) (set! m.a.b.x 5) (list m.a.b m.c (= m {a {b (vec 5 2)}}))",
         "((vec 5 2) nil #t)"},
    });
}

TEST_CASE("texts count characters, not bytes") {
    check_values({{R"((list (length "déjà") (slice "déjà vu" 1 4) (index-of "déjà vu" "v") (split "a,,b" ",")))",
                   R"((4 "éjà" 5 ("a" "" "b")))"}});
}

TEST_CASE("a script may reuse the library's names without breaking it") {
    check_values(
        {{"(define (length x) 0) (define (map x) x) (let ((if list)) (if (map 1) (sort '(2 1) <)))", "(1 (1 2))"}});
}

TEST_CASE("a mistake in a script's form names the line and the cause") {
    check_errors({
        {"(print 1)\n(print (+ 1\n2)", "test.lisp:2: this ( is never closed"},
        {"\n)", "test.lisp:2: this ) closes nothing"},
        {"(a\n]", "test.lisp:2: this ] does not match the ( of line 1"},
        {"\"abc", "test.lisp:1: this text is never closed"},
        {"1e999", "is not a number"},
        {"\n\"caf\xE9\"", "test.lisp:2: this is not UTF-8"},
        {std::string("a\0b", 3), "test.lisp:1:"},
        {"{a}", "has no value"},
        {"{a 1 a 2}", "is there twice"},
        {"(define speed 1)\n(define (f)\n  sped)", R"(test.lisp:3: nothing is named "sped"; did you mean "speed"?)"},
        {"(if)", "write (if test then else)"},
        {"(let (x 1) x)", "(name value) belongs here"},
        {"(lambda (a a) a)", "two parameters"},
        {"(set! dt 1)", "set! cannot change \"dt\""},
        {"(define (f) (car 1 2))", "car takes 1 argument, not 2"},
        {"(define (f) (define-event e))", "only at the top level"},
        {"(cond (else 1) (#t 2))", "else must be the last"},
        {"(open-file \"x\")", "nothing is named"},
    });
    ScriptScene s;
    CHECK_THAT(error_of([&] { lisp::evaluate(s.scene, "[\n[\"print\", \"hello there\"]]", "a.json"); }),
               mentions("a.json:2: the text \"hello there\" is not a name; in JSON, text is"));
}

TEST_CASE("an error while running gives the line and a call trace") {
    CHECK(ScriptScene().error("(define (inner x)\n  (+ x 1))\n(define (outer)\n  (inner \"a\"))\n(outer)") ==
          "test.lisp:2: + cannot take the text \"a\" and the number 1 "
          "(in inner, called from outer at test.lisp:4, called from the top level at test.lisp:5)");
    check_errors({
        {"(define (f)\n(map car 3))\n(f)", "test.lisp:2: map: for goes through a list, not the number 3 (in f,"},
        {"(define (f a) a)\n(f)", "test.lisp:2: f takes 1 argument, not 0"},
        {"(print x) (define x 1)", "\"x\" is used before its definition"},
        {"(define x 1) (x)", "the number 1 is not a function"},
        {"(get '(1) 1)", "the number 1 is no index in a list of 1"},
        {"(get '(1 2) 0.5)", "is no index"},
        {"(car '())", "car takes a list with something in it"},
        {"(error \"no\" 'key 3)", "test.lisp:1: no key 3"},
    });
}

TEST_CASE("the prompt waits for open brackets and outlives errors") {
    ScriptScene s;
    lisp::Prompt prompt(s.scene);
    CHECK(prompt.enter("(define (f x) ; twice").empty());
    CHECK(prompt.needs_more());
    CHECK(prompt.enter("(* x 2))").empty());
    CHECK_THAT(error_of([&] { prompt.enter("(f 'a)"); }), mentions("* cannot take"));
    CHECK(prompt.enter("(f 4)") == "8");
}

} // namespace septet::test
