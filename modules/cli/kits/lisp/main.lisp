; Save this file or the map while the game runs, and the change shows at once. F1 opens the inspector.
(add-bundle topdown)

; Lights up when a player comes near. In the map, it is an object of the class `beacon`.
(define-component Beacon (reach 14) (lit #f))
(define-prefab beacon ()
  (add! self 'Beacon {reach (argument 'reach 14)}))

(define-system light-beacons interact (Beacon)
  (for (player (query 'Player))
    (when (< (distance player.position position) reach)
      (set! lit #t))))

(define-system win interact ()
  (let ((beacons (query 'Beacon)))
    (when (and (not (null? beacons)) (every? (lambda (beacon) beacon.Beacon.lit) beacons))
      (set-flag! 'won))))

(define-system draw-beacons animate (Beacon)
  (draw-rect (- position (vec 2 8)) (vec 4 8) {color "#8a6a4a" depth position.y})
  (draw-circle (- position (vec 0 11)) 4 {color (if lit "#ffcf5c" "#8c86a8") depth position.y}))

(define-system show-goal animate ()
  (ui-show "Goal" {keys #f}
    (ui-label (if (flag? 'won) "You win!" "Light the beacons") {anchor 'bottom margin (vec 0 4)})))

(load-map "world.tmx")
