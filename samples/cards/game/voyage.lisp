; The chart, from which the player picks the next stop, and the list of the deck.
(include "common.lisp")

(define stops
  {fight {picture 'crab about "{accent}Rough water.{} Fight for coins and a card."}
   harbour {picture 'lighthouse about "{accent}A harbour.{} Buy cards and repairs."}
   cove {picture 'cove about "{accent}A quiet cove.{} Mend 15 of your hull."}
   lair {picture 'kraken about "{accent}The Kraken's lair.{} Beat it, and you are home."}})
(define ending nil)
(define busy #f)

(define (stop-at leg lane) (get (get run.chart leg) lane))
(define (place stop) (vec (- stop.x 490) (+ stop.y 30)))
(define (within-reach? leg lane)
  (and (= leg (length run.route))
       (or (= leg 0) (contains? (get (stop-at (- leg 1) (get run.route (- leg 1))) 'next) lane))))

(define (visit leg lane)
  (let ((kind (get (stop-at leg lane) 'kind)))
    (set! busy #t)
    (push! run.route lane)
    (when (= kind 'cove) (mend! 15) (sound 'guard))
    (set-flag! 'run run)
    (case kind
      ((harbour) (push-state "harbour.lisp" {fade 0.5}))
      ((fight lair)
       (cond ((not (push-state "battle.lisp" {fade 0.7 wipe 'circle with {leg leg boss (= kind 'lair)}}))
              (set! ending "The sea has taken your boat."))
             ((= kind 'lair) (set-flag! 'won) (set! ending "The Kraken sinks, and you sail home!")))))
    (set! run (flag 'run))
    (if ending (delete-slot slot) (save-slot slot))
    (set! busy #f)))

(define (draw-ways)
  (for (leg 0 (- (length run.chart) 1))
    (for (lane 0 3)
      (for (next (get (stop-at leg lane) 'next))
        (let ((from (place (stop-at leg lane)))
              (to (place (stop-at (+ leg 1) next)))
              (sailed (and (= (get run.route leg -1) lane) (= (get run.route (+ leg 1) next) next))))
          (for (dot 2 9)
            (draw-circle (+ (middle) (lerp from to (/ dot 10))) (if sailed 3.5 2.5)
                         {space 'screen color (if sailed "#ffc857" "#fbf1d860")})))))))

(define (stop-button leg lane)
  (let* ((stop (stop-at leg lane))
         (look (get stops stop.kind))
         (open (and (not busy) (within-reach? leg lane)))
         (here (and (= leg (- (length run.route) 1)) (= lane (get run.route leg))))
         (side (if (= stop.kind 'lair) 104 68))
         (style {id (text "Stop " leg " " lane) width side height side offset (place stop) tooltip look.about markup #t
                 padding (vec 6 6) background (if open "#2f4688" "#1c2140")}))
    (if open
        (when (ui-button-box (merge style {focus #t scale (+ 1.1 (* 0.05 (sin (* time 4))))})
                (ui-image (picture look.picture) {grow 1}))
          (start (lambda () (visit leg lane))))
        (ui-column style
          (ui-image (picture (if here 'boat look.picture))
                    {grow 1 opacity (if (and (< leg (length run.route)) (not here)) 0.3 1)})))))

(define (deck-list)
  (let ((deck (sort run.deck <)))
    (ui-panel {anchor 'right width 270 height 460 margin (vec 24 0) offset (vec 0 10)}
      (ui-title (text "Your " (length deck) " cards"))
      (ui-list (length deck) {grow 1 gap 4}
        (lambda (i)
          (let ((its (card (get deck i))))
            (ui-button-box {tooltip (describe its) markup #t padding (vec 8 3)}
              (ui-row {gap 10}
                (ui-image (picture its.picture) {height 32})
                (ui-label (get deck i) {grow 1})
                (ui-label (text its.cost) {color "#5fd3d0"}))))))
      (when (or (ui-button "Save and leave") (ui-cancelled?))
        (unless (or busy ending)
          (save-slot slot)
          (leave nil))))))

(define-system chart animate ()
  (draw-sea 0.16)
  (draw-ways)
  (ui-show "Chart" {}
    (status-bar)
    (for (leg 0 (length run.chart))
      (for (lane 0 (length (get run.chart leg)))
        (stop-button leg lane)))
    (deck-list)
    (when ending
      (ui-modal {gap 16}
        (ui-image (picture (if (flag? 'won) 'boat 'kraken)) {height 200})
        (ui-title ending)
        (when (ui-button "Back to the title") (leave nil))))))
