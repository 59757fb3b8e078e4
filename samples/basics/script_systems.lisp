; Systems written in a script. Run it with
;
;     septet script samples/basics/script_systems.lisp --frames 3
;
; and add --list-systems, --profile or --without apply-gravity to see that they are systems like any other.

(require dt)

(define-component Velocity
  (velocity (vec 0 0 0)))

; A system takes no arguments: the fields of its components, and position, are in scope by name.
; These two only do arithmetic, so each operation runs over a whole block of entities at once.
(define-system update physics (Velocity)
  (set! position (+ position (* velocity dt))))

(define-system apply-gravity physics (Velocity)
  (set! velocity.y (- velocity.y (* 9.8 dt))))

(define (launch from speed)
  (add! (spawn from) 'Velocity {velocity speed}))

(launch (vec 0 10 0) (vec 1 0 0))
(launch (vec 5 20 0) (vec 0 2 -1))
(launch (vec -3 5 2) (vec 0 0 0))
(launch (vec 0 0 0) (vec 3 1 0))

; A system with no components runs once a frame.
(define-system show animate ()
  (print "after frame" (+ frame 1))
  (for (body (query 'Velocity))
    (print "  at" body.position "moving" body.Velocity.velocity)))
