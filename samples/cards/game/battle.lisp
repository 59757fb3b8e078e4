; A fight: the player's turn is dragging cards, and the foes' turn is a routine.
(include "common.lisp")

(define (make-foe name)
  (let ((kind (get rules.foes name)))
    (merge kind {name name most kind.hull guard 0 tangle 0 turn (random-integer 0 1) push 0 opacity 1 tint "#ffffff"})))

(define foes
  (map make-foe (if (argument 'boss #f)
                    '(Kraken)
                    (slice (shuffle '(Jelly Crab Eel)) 0 (min 3 (+ 1 (quotient (+ (argument 'leg 0) 2) 3)))))))
(define boat {name "Your boat" picture 'boat size 250 hull run.hull most rules.hull guard 0 tangle 0
              push 0 opacity 1 tint "#ffffff"})
(define deck (shuffle (map (lambda (i) {id i name (get run.deck i)}) (range 0 (length run.deck)))))
(define hand '())
(define played '())
(define wind 0)
(define my-turn #f)
(define prizes nil)
(define remarks '())

(define (afloat) (filter (lambda (foe) (> foe.hull 0)) foes))
(define (place who)
  (if (eq? who boat)
      (vec -360 -100)
      (vec (+ 270 (* 210 (- (index-of foes who) (/ (- (length foes) 1) 2)))) -100)))

(define (remark who words color)
  (let ((it {words words color color at (+ (middle) (place who) (vec (random -30 30) -20)) opacity 1}))
    (push! remarks it)
    (tween it 'at.y (- it.at.y 90) 1 'out_cubic)
    (tween it 'opacity 0 1 'in_cubic)))

(define (jolt who by)
  (set! who.push by)
  (tween who 'push 0 0.5 'out_back))

(define (hit! who amount)
  (let ((through (max 0 (- amount who.guard))))
    (set! who.guard (max 0 (- who.guard amount)))
    (set! who.hull (max 0 (- who.hull through)))
    (set! run.hull boat.hull)
    (set! who.tint "#ff6060")
    (tween who 'tint "#ffffff" 0.5)
    (jolt who (if (eq? who boat) -30 30))
    (remark who (if (> through 0) (text "-" through) "Guarded") (if (> through 0) "#ff8a80" "#8fc0ff"))
    (sound 'hit)
    (when (= who.hull 0) (tween who 'opacity 0 0.6))))

(define (guard! who amount)
  (set! who.guard (+ who.guard amount))
  (sound 'guard))

(define (draw-cards count)
  (for (i 0 count)
    (when (null? deck)
      (set! deck (shuffle played))
      (set! played '()))
    (unless (null? deck) (push! hand (pop! deck)))))

(define (play id target)
  (let* ((held (find (lambda (each) (= each.id id)) hand))
         (its (card held.name)))
    (remove! hand (index-of hand held))
    (set! wind (+ (- wind its.cost) (get its 'wind 0)))
    (when its.damage (for (foe (if its.all (afloat) (list target))) (hit! foe its.damage)))
    (when its.tangle (set! target.tangle (+ target.tangle its.tangle)))
    (when its.guard (guard! boat its.guard))
    (when its.mend
      (mend! its.mend)
      (set! boat.hull run.hull)
      (remark boat (text "+" its.mend) "#8ff0c8"))
    (draw-cards (get its 'draw 0))
    (push! played held)
    (when (null? (afloat))
      (set! my-turn #f)
      (start victory))))

(define (victory)
  (wait 0.9)
  (sound 'coin)
  (if (argument 'boss #f)
      (leave #t)
      (begin (set! run.coins (+ run.coins (* 15 (length foes))))
             (set! prizes (some-cards 3)))))

(define (next-move foe)
  (let ((move (get foe.moves (modulo foe.turn (length foe.moves)))))
    (if (and move.damage (> foe.tangle 0)) (merge move {damage (quotient move.damage 2)}) move)))

(define (begin-turn)
  (set! wind rules.wind)
  (set! boat.guard 0)
  (for (i 0 rules.hand)
    (draw-cards 1)
    (sound 'card)
    (wait 0.08))
  (set! my-turn (not (null? (afloat)))))

(define (foes-turn)
  (set! played (append played hand))
  (set! hand '())
  (for (foe (afloat))
    (let ((move (next-move foe)))
      (set! foe.guard 0)
      (wait-for (tween foe 'push (if move.damage -70 14) 0.25 'in_back))
      (jolt foe foe.push)
      (when move.damage (hit! boat move.damage))
      (when move.guard (guard! foe move.guard))
      (set! foe.turn (+ foe.turn 1))
      (set! foe.tangle (max 0 (- foe.tangle 1)))
      (wait 0.4)))
  (if (> boat.hull 0) (begin-turn) (leave #f)))

(define (show-fighter who kind)
  (let* ((at (place who))
         (id (ui-drop-target kind {id who.name width (max 190 who.size) height 380 offset at gap 4
                                   opacity who.opacity enabled (> who.hull 0)}
               (ui-space)
               (when who.moves
                 (ui-label (describe (next-move who))
                           {markup #t text_scale 0.85 anchor 'center padding (vec 10 3) background "#1c2140c0"
                            tooltip (text "What the " who.name " will do next. " (explain (next-move who)))}))
               (ui-image (picture who.picture) {height who.size color who.tint offset (vec who.push (bob at.x))})
               (ui-bar (/ who.hull who.most) {width 150 anchor 'center})
               (ui-label (text who.hull " / " who.most
                               (if (> who.guard 0) (text "  {icon:shield} " who.guard) "")
                               (if (> who.tangle 0) (text "  {icon:net} " who.tangle) ""))
                         {markup #t align 'center}))))
    (when id (play id who))))

; An attack is dropped on a foe, and anything else on the boat. A click does the same.
(define (show-card held i count)
  (let* ((its (card held.name))
         (spread (- i (/ (- count 1) 2)))
         (across (* spread (min 128 (/ 700 count))))
         (affordable (and (<= its.cost wind) (not (null? (afloat))))))
    (when (ui-draggable (if its.damage "attack" "skill") held.id
                        (card-style held.name {id (text "Card " held.id) anchor 'bottom enabled affordable})
            (let ((up (or (ui-highlighted?) (ui-dragged?))))
              (ui-style! (if (= (ui-seconds) 0)
                             {offset (vec -560 60) rotation -1 scale 0.3}
                             {offset (vec across (cond (up -46) (affordable (- (* spread spread 5) 30)) (else 40)))
                              rotation (if up 0 (* spread 0.07)) scale (if up 1.12 1) raised up})))
            (card-face held.name))
      (play held.id (car (afloat))))))

(define (show-controls)
  (ui-column {anchor 'bottom_left margin (vec 40 36) padding (vec 18 10) background "#1c2140d0"
              tooltip "Each card costs the wind in its corner."}
    (ui-label (text "{icon:wind} " wind) {markup #t text_scale 2 align 'center})
    (ui-label (text (length deck) " in the deck") {text_scale 0.8 color "#8f9ac0"}))
  (when (and my-turn (ui-button "End turn" {anchor 'bottom_right margin (vec 40 50) padding (vec 24 14)}))
    (set! my-turn #f)
    (start foes-turn)))

(define (show-prizes)
  (ui-modal {gap 20 padding (vec 30 20)}
    (ui-title (text "You find " (* 15 (length foes)) " coins. Take a card:"))
    (ui-row {gap 22}
      (for (name prizes)
        (when (card-button name {id name})
          (push! run.deck name)
          (leave #t))))
    (when (ui-button "Take none") (leave #t))))

(define-system battle animate ()
  (draw-sea 0.44)
  (ui-show "Battle" {}
    (status-bar)
    (show-fighter boat "skill")
    (for (foe foes) (show-fighter foe "attack"))
    (let ((shown (slice hand 0)))
      (for (i 0 (length shown)) (show-card (get shown i) i (length shown))))
    (show-controls)
    (when prizes (show-prizes)))
  (set! remarks (filter (lambda (it) (> it.opacity 0)) remarks))
  (for (it remarks)
    (draw-text it.words it.at {space 'screen layer 3150 anchor 'center scale 2 edge 'outlined
                               color it.color opacity it.opacity})))

(start begin-turn)
