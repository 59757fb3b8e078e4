#pragma once

// A navigation mesh for 3D: paths over stairs and storeys, doors, and crowds. docs/navigation.md is the manual.

#include <septet/bullet.hpp>
#include <septet/engine.hpp>
#include <septet/navigation/nav_mesh.hpp>
#include <septet/navigation/navigation_bundle.hpp>
#include <septet/navigation/paths.hpp>
