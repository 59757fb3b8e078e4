; Who says what. An npc's `dialogue` property in the maps names one of these functions.

(require controls ending relight)

(define (cast key name color voice)
  (speaker key {name name
                color color
                portrait (text "portraits/" key ".png")
                voice {sound (text "sounds/" voice ".wav")}}))

(cast "wren" "Wren" "#ee5f50" "voice")
(cast "maren" "Old Maren" "#eca0c8" "voice")
(cast "pip" "Pip" "#74b058" "voice_high")
(cast "odo" "Odo" "#ffd75e" "voice_low")
(cast "sorrel" "Sorrel" "#c0f0f4" "voice_high")

(define (maren)
  (cond ((flag? "has-flame")
         (say "maren" "You have it! Don't stand there warming your hands, child. {accent}Light the Lantern!{}"))
        ((flag? "quest")
         (say "maren" "The crypt is up the north path. Light every {accent}shrine{} you pass, and come home in one piece."))
        (else
         (say "maren" "Three hundred years the Great Lantern has burned, Wren. And at dusk a moth the size of a hay cart drank the flame.")
         (if (= (choose "maren" "It went down into the crypt, and my knees don't do stairs. Will you go?"
                        "I'll bring it back." "Can't it wait?")
                0)
             (open-crypt)
             (say "maren" "The night won't. Come back when you have found your courage. Try under the bed.")))))

(define (open-crypt)
  (pan (vec 320 100) 1)
  (set-flag! "quest")
  (wait 0.8)
  (pan-back 1)
  (say "maren" "There, the gate is open. And see Odo at the pond before you go. He has something for the brave."))

(define (pip)
  (if (flag? "has-flame")
      (say "pip" "Was it huge? Did it have teeth? Can I hold the flame?")
      (say "pip" "I cut down a bush and there was a {accent}coin{} in it! And you can lift pots and throw them. I'm not allowed.")))

(define odo-price 5)

(define (odo)
  (cond ((flag? "drank-chowder")
         (say "odo" "Nothing bites in the dark. Nothing you'd want, anyway."))
        ((= (choose "odo" (text "Eel chowder puts heart in a body. Yours for {accent}" odo-price " coins{}.")
                    "A bowl, please." "Eel? No.")
            1)
         (say "odo" "More for me."))
        ((take-item "coin" odo-price)
         (set-flag! "drank-chowder")
         (give "heart_container"))
        (else
         (say "odo" "That's not enough. Folk drop coins in the bushes, you know."))))

(define (sorrel)
  (say "sorrel" "Oh! You can see me? Some of the time, anyway.")
  (say "sorrel" "My cousins in the crypt have no manners. You can't hit what isn't there, so {accent}wait until they show{}."))

(define (cat)
  (say "" "Biscuit looks at you as if all this were your fault."))

(define (great-lantern)
  (if (flag? "has-flame")
      (light-the-lantern)
      (say "wren" "The glass is cold. I have never seen it dark before. Maren will know what to do.")))

(define (light-the-lantern)
  (say "wren" "Up you go. You're home.")
  (pan (vec 320 205) 0.8)
  (relight (entity "great lantern"))
  (wait 2.5)
  (say "maren" "Brighter than ever. Well done, lamplighter.")
  (ending))

(define (moth-wakes)
  (say "The Moth" "Another little light. Come closer. I am {#ee5f50}still cold{}."))

(define (take-flame)
  (say "wren" "Still burning. Hold on, I'll take you home."))

(define (hint action deed)
  (text deed " {accent}" (controls action) "{}"))

(on 'item-gained
    (lambda (gained)
      (cond ((equal? gained.item "hookshot") (notice (hint "tool" "Fire:") 10))
            ((equal? gained.item "ice_rod") (notice (text (hint "tool" "Freeze:") (hint "jump" "   Change tool:")) 10)))))

(unless (flag? "quest")
  (notice (text (hint "attack" "Sword:") (hint "interact" "   Talk and use:")) 6))
