; The shop.
(include "common.lisp")

(define wares (some-cards 4))

(define (pay price)
  (set! run.coins (- run.coins price))
  (sound 'coin))

(define-system harbour animate ()
  (draw-sea 0.72)
  (draw-image (picture 'lighthouse) (vec 130 (* 0.76 (get (screen-size) 'y)))
              {space 'screen layer 3 size (vec 200 200) pivot (vec 0.5 1)})
  (ui-show "Harbour" {}
    (status-bar)
    (ui-panel {gap 18 padding (vec 30 20)}
      (ui-title (if (null? wares) "Sold out" "The chandler's"))
      (ui-row {gap 22 anchor 'center}
        (for (name (slice wares 0))
          (let ((price (get (card name) 'price)))
            (ui-column {id name gap 10 enabled (>= run.coins price)}
              (when (card-button name {id name})
                (pay price)
                (push! run.deck name)
                (remove! wares (index-of wares name)))
              (ui-label (text "{icon:coin} " price) {markup #t align 'center})))))
      (when (ui-button "Mend 12 {icon:heart} for 15 {icon:coin}"
                       {id "Mend" markup #t enabled (and (>= run.coins 15) (< run.hull rules.hull))})
        (pay 15)
        (mend! 12))
      (when (or (ui-button "Cast off") (ui-cancelled?)) (leave nil)))))
