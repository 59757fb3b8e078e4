#pragma once

// 3D physics: bodies, joints, characters, vehicles, triggers and casts. docs/bullet.md is the manual.

#include <septet/bullet/body.hpp>
#include <septet/bullet/bullet_bundle.hpp>
#include <septet/bullet/character.hpp>
#include <septet/bullet/collider.hpp>
#include <septet/bullet/contacts.hpp>
#include <septet/bullet/geometry.hpp>
#include <septet/bullet/joint.hpp>
#include <septet/bullet/queries.hpp>
#include <septet/bullet/vehicle.hpp>
#include <septet/engine.hpp>
