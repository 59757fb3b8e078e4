#include "library/natives.hpp"

namespace septet::lisp {

// Functions that call others are written here so that those may wait, and arithmetic so that blocks can take it in.
std::string_view prelude_source() {
    return R"lisp(
(define (apply f args) (spread f args))

(define pi 3.141592653589793)
(define (zero? x) (= x 0))
(define (even? x) (= (modulo x 2) 0))
(define (odd? x) (= (modulo x 2) 1))
(define (clamp x low high) (min (max x low) high))
(define (lerp a b t) (+ a (* (- b a) t)))
(define (magnitude v) (sqrt (dot v v)))
(define (distance a b) (magnitude (- b a)))
(define (normalize v)
  (let ((size (magnitude v)))
    (if (> size 0) (/ v size) v)))
(define (cross a b)
  (vec (- (* a.y b.z) (* a.z b.y)) (- (* a.z b.x) (* a.x b.z)) (- (* a.x b.y) (* a.y b.x))))

(define (chance? probability) (< (random) probability))
(define (pick items)
  (when (null? items) (error "the list is empty"))
  (get items (random-integer 0 (- (length items) 1))))

(define (list-ref items index) (get items index))
(define (string-append . parts) (join parts ""))
(define (number->string number) (text number))
(define (contains? whole part) (number? (index-of whole part)))

(define (range from to)
  (let ((result '()))
    (for (i from to) (push! result i))
    result))
(define (for-each f items)
  (for (item items) (f item)))
(define (map f items)
  (let ((result '()))
    (for (item items) (push! result (f item)))
    result))
(define (filter keep? items)
  (let ((result '()))
    (for (item items) (when (keep? item) (push! result item)))
    result))
(define (fold f result items)
  (for (item items) (set! result (f result item)))
  result)
(define (find wanted? items)
  (let ((i 0))
    (while (and (< i (length items)) (not (wanted? (get items i))))
      (set! i (+ i 1)))
    (get items i nil)))

(define (sort items before?)
  (if (< (length items) 2)
      (slice items 0)
      (let* ((middle (quotient (length items) 2))
             (left (sort (slice items 0 middle) before?))
             (right (sort (slice items middle) before?))
             (right-count (length right))
             (result '())
             (j 0))
        (for (item left)
          (while (and (< j right-count) (before? (get right j) item))
            (push! result (get right j))
            (set! j (+ j 1)))
          (push! result item))
        (for (k j right-count) (push! result (get right k)))
        result)))
)lisp";
}

} // namespace septet::lisp
