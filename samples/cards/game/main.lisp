; High Water, a small deck builder. This is its title screen; each other screen is a state with a file of its own.
(include "common.lisp")

(set-singleton! 'Screen {size '(1280 720) least_size '(1280 720) scaling 'smooth})
(set-session! 'Theme
  {text "#fbf1d8" accent "#ffc857" muted "#8f9ac0" fill "#1c2140" frame "#6f7db8" shadow "#0c0f24" corner 5
   move_sound {sound "sounds/tick.wav"} confirm_sound {sound "sounds/card.wav"}
   icons (fold (lambda (icons name) (put! icons name {texture (picture name)}) icons)
               {} '(harpoon shield net wind heart coin))})
(play-music {sound "sounds/surf.wav"})

(define captain "")
(define can-continue (contains? (saved-slots) slot))

(define (set-sail)
  (push-state "voyage.lisp" {fade 0.6})
  (set! can-continue (contains? (saved-slots) slot)))

; Each leg has a stop in up to three lanes, and each stop leads on to one or two of the next.
(define (make-chart)
  (let ((last (- (length rules.legs) 1)))
    (map (lambda (leg)
           (map (lambda (lane)
                  {kind (pick (get rules.legs leg))
                   x (+ (* leg 116) (random -14 14))
                   y (if (= leg last) 0 (+ (* (- lane 1) 150) (random -26 26)))
                   next (if (>= leg (- last 1)) '(0) (list lane (clamp (+ lane (pick '(-1 1))) 0 2)))})
                (range 0 (if (= leg last) 1 3))))
         (range 0 (+ last 1)))))

(define (new-voyage)
  (new-game)
  (set-flag! 'run {captain (if (= captain "") "Nobody" captain) hull rules.hull coins 30
                   deck rules.deck chart (make-chart) route '()})
  (start set-sail))

(define-system title animate ()
  (draw-sea 0.66)
  (draw-image (picture 'boat) (+ (middle) (vec -400 (+ 165 (bob 0))))
              {space 'screen layer 5 pivot (vec 0.5 1) rotation (* 0.04 (sin time))})
  (ui-show "Title" {}
    (ui-label "High Water" {anchor 'top margin (vec 0 70) text_scale 4.5 color "#ffc857"})
    (ui-panel {width 420 gap 10 offset (vec 0 70)}
      (ui-row {gap 16}
        (ui-label "Captain")
        (set! captain (ui-text-field "" captain {id "Name" grow 1 limit 14 placeholder "Your name"})))
      (when (ui-button "New voyage" {focus (not can-continue)}) (new-voyage))
      (when (ui-button "Continue" {enabled can-continue focus can-continue
                                   tooltip "The game saves itself at each stop."})
        (if (load-slot slot) (start set-sail) (set! can-continue #f)))
      (when (ui-button "Options") (start open-options))
      (when (ui-button "Quit") (quit {fade 0.4})))))
