; What all screens share: the rules, the voyage so far, the sea, and how a card looks.
(define rules (read-json "rules.json"))
(define slot "voyage")

; Each state has globals of its own, so the voyage goes from one to the next in a flag, which saves hold too.
(define run (flag 'run))
(define (leave result)
  (set-flag! 'run run)
  (pop-state {fade 0.5 result result}))

(define (picture name) (text "pictures/" name ".png"))
(define (sound name) (play-sound {sound (text "sounds/" name ".wav") pitch (random 0.94 1.06)}))
(define (card name) (get rules.cards name))
(define (some-cards count) (slice (shuffle (slice (keys rules.cards) 2)) 0 count))
(define (mend! amount) (set! run.hull (min rules.hull (+ run.hull amount))))

(define (screen-size)
  (let ((size (get (singleton 'Screen) 'size)))
    (vec (get size 0) (get size 1))))
(define (middle) (/ (screen-size) 2))
(define (bob phase) (* 5 (sin (+ (* time 1.6) phase))))

; The horizon is a share of the screen's height.
(define (draw-sea horizon)
  (let* ((size (screen-size)) (top (* size.y horizon)))
    (draw-image (picture 'sky) (vec 0 0) {space 'screen layer 0 size (vec size.x (+ top 60))})
    (for (i 0 40)
      (draw-circle (vec (modulo (* i i 97.3) size.x) (modulo (* i 53.7) (* top 0.5))) (+ 1.2 (* 0.5 (sin (+ time i))))
                   {space 'screen layer 0 color "#ffffffa0"}))
    (draw-circle (vec (* size.x 0.47) (- top 4)) 60 {space 'screen layer 0 color "#ffe9b8"})
    (for (row 0 5)
      (let ((corners (list size (vec 0 size.y))))
        (for (i 0 65)
          (let ((swell (sin (+ (* i (- 0.62 (* row 0.08))) (* time (- 0.9 (* row 0.42))) (* row 2)))))
            (push! corners (vec (* size.x (/ i 64)) (+ top (* row (- size.y top) 0.19) (* (+ 2 (* row 2)) swell))))))
        (draw-polygon corners {space 'screen layer (* (+ row 1) 2)
                               color (get '("#5a6aa8" "#40579a" "#2f4688" "#233672" "#192858") row)})))))

(define effects
  '((damage "{icon:harpoon} Hit " "A hit wears guard down first, and then the hull.")
    (guard "{icon:shield} Guard " "Guard takes hits until the next turn.")
    (tangle "{icon:net} Tangle " "A tangled foe hits half as hard, for so many turns.")
    (mend "{icon:heart} Mend " "Mending lasts for the whole voyage.")
    (wind "{icon:wind} Wind +" "Wind pays for cards.")
    (draw "Draw " "When the deck runs out, the played cards are shuffled.")))

(define (effects-of its) (filter (lambda (effect) (has? its (car effect))) effects))
(define (describe its)
  (join (map (lambda (effect) (text (get effect 1) (get its (car effect)) (if its.all " all" ""))) (effects-of its)) "\n"))
(define (explain its)
  (join (map (lambda (effect) (get effect 2)) (effects-of its)) " "))

(define (card-style name more)
  (let ((its (card name)))
    (merge {width 150 height 204 padding (vec 10 9) gap 2 tween 0.3 tooltip (explain its)
            picture {texture (picture 'frame) border 14}
            background (cond (its.damage "#ff9a86") (its.guard "#8fc0ff") (else "#8ff0c8"))}
           more)))

(define (card-face name)
  (let ((its (card name)))
    (ui-row {gap 6}
      (ui-label (text its.cost) {width 28 height 28 align 'center background "#17707a"})
      (ui-label name {text_scale 0.9 grow 1}))
    (ui-image (picture its.picture) {height 92 margin (vec 0 3)})
    (ui-label (describe its) {markup #t align 'center text_scale 0.85 grow 1})))

; A card to choose from a few. It grows while it is pointed at.
(define (card-button name more)
  (ui-button-box (card-style name more)
    (ui-style! {scale (if (ui-highlighted?) 1.07 1)})
    (card-face name)))

(define (status-bar)
  (ui-row {anchor 'top_left margin (vec 16 14) padding (vec 16 8) gap 26 background "#1c2140d0"}
    (ui-label (text "Captain " run.captain) {color "#ffc857" translate #f})
    (ui-label (text "{icon:heart} " run.hull " / " rules.hull) {markup #t tooltip "Your hull. At nothing, you sink."})
    (ui-label (text "{icon:coin} " run.coins) {markup #t tooltip "Coins, to spend in a harbour."})))
