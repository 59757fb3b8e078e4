#pragma once

// Health, damage and what deals it, dying, spawners and simple enemies, in 2D and 3D. See docs/combat.md.

#include <septet/combat/ai.hpp>
#include <septet/combat/combat_bundle.hpp>
#include <septet/combat/damage.hpp>
#include <septet/combat/dying.hpp>
#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/combat/shots.hpp>
#include <septet/combat/spawner.hpp>
#include <septet/combat/status.hpp>
#include <septet/engine.hpp>
#include <septet/motion.hpp>
