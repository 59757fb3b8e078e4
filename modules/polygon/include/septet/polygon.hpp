#pragma once

// 3D drawing: models and shapes, their animation, light, cameras and picking.

#include <septet/engine.hpp>
#include <septet/polygon/animator.hpp>
#include <septet/polygon/bone_attachment.hpp>
#include <septet/polygon/cameras.hpp>
#include <septet/polygon/lights.hpp>
#include <septet/polygon/material.hpp>
#include <septet/polygon/mesh_builder.hpp>
#include <septet/polygon/model.hpp>
#include <septet/polygon/particles.hpp>
#include <septet/polygon/pick.hpp>
#include <septet/polygon/picture.hpp>
#include <septet/polygon/polygon_bundle.hpp>
#include <septet/polygon/pose.hpp>
#include <septet/polygon/shapes.hpp>
#include <septet/polygon/visual.hpp>
