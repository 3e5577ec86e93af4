#include "core/tools/draw/assets.h"

#include "core/base/error.h"
#include "core/engine/dat/records.h"
#include "core/engine/dat/texture.h"
#include "core/model/surfaces/drawn_shape.h"

namespace sweepscope::draw {
namespace {

using dat::SurfaceFlag;

Blend blend_of(const dat::Surface& surface) {
    if (surface.type.has(SurfaceFlag::Additive)) {
        return Blend::Additive;
    }
    if (surface.type.has(SurfaceFlag::InvAlpha)) {
        return Blend::InverseAlpha;
    }
    if (surface.type.has(SurfaceFlag::Alpha) || surface.translucency > 0) {
        return Blend::Alpha;
    }
    return surface.type.has(SurfaceFlag::Base1ClipMap) ? Blend::Cutout : Blend::Opaque;
}

float unit_share(float value) {
    return value > 0 ? std::min(value, 1.f) : 0;
}

/// Filtering mixes in the colour of transparent texels, often magenta, so they take the mean of the visible ones.
void hide_transparent_colour(dat::Image& image) {
    std::array<std::uint64_t, 3> sum{};
    std::uint64_t count = 0;
    for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
        if (image.rgba[at + 3] != 0) {
            sum = {sum[0] + image.rgba[at], sum[1] + image.rgba[at + 1], sum[2] + image.rgba[at + 2]};
            ++count;
        }
    }
    for (std::size_t at = 0; count > 0 && at < image.rgba.size(); at += 4) {
        for (std::size_t channel = 0; image.rgba[at + 3] == 0 && channel < 3; ++channel) {
            image.rgba[at + channel] = static_cast<std::uint8_t>(sum[channel] / count);
        }
    }
}

ImagePtr share_image(std::optional<dat::Image> image) {
    return image && !image->rgba.empty() ? std::make_shared<const dat::Image>(std::move(*image)) : nullptr;
}

/// An editor's marker has a first level of detail that is drawn to no distance at all.
bool is_never_drawn(const dat::Source& source, DatId gfx_obj) {
    const std::optional<dat::GfxObj> record = dat::load<dat::GfxObj>(source, gfx_obj);
    const auto degrades = record ? dat::load<dat::GfxObjDegradeInfo>(source, record->degrade_id) : std::nullopt;
    return degrades && !degrades->levels.empty() && degrades->levels.front().distances[2] == 0;
}

template <class Make>
ShapePtr shape_or_fault(DatId record, const Make& make) {
    try {
        return std::make_shared<const Shape>(make());
    } catch (const Error& error) {
        return std::make_shared<const Shape>(Shape{.faults = {{record, error.what()}}});
    }
}

} // namespace

template <class Key, class Value, class Make>
std::shared_ptr<const Value> Assets::shared(Cache<Key, Value>& cache, const Key& key, const Make& make) const {
    std::unique_lock lock(mutex_);
    if (std::shared_ptr<const Value> value = cache.entries[key].lock()) {
        return value;
    }
    // Two threads may then make the same thing, which is better than one waiting for the other's decoding.
    lock.unlock();
    std::shared_ptr<const Value> value = make();
    lock.lock();
    if (cache.entries.size() > cache.sweep_at) {
        std::erase_if(cache.entries, [](const auto& entry) { return entry.second.expired(); });
        cache.sweep_at = 2 * cache.entries.size() + 256;
    }
    cache.entries[key] = value;
    return value;
}

bool Assets::has_surfaces() const {
    const std::scoped_lock lock(mutex_);
    if (!has_surfaces_) {
        try {
            has_surfaces_ = !dat::ids_of(*source_, dat::RecordType::Surface).empty();
        } catch (const Error&) {
            has_surfaces_ = true; // each surface that is lost to the damage is reported when it is wanted
        }
    }
    return *has_surfaces_;
}

ShapePtr Assets::part_shape(DatId named, DatId in_use, bool is_shell) const {
    const auto load = [&] {
        const std::optional<dat::GfxObj> record = dat::load<dat::GfxObj>(*source_, in_use);
        if (!record || is_never_drawn(*source_, named)) {
            return Shape{};
        }
        return drawn_shape({record->vertex_array, record->polygons, record->surfaces, is_shell},
                           std::bind_front(&Assets::skin, this));
    };
    return shared(parts_, std::pair(named, is_shell), [&] { return shape_or_fault(in_use, load); });
}

ShapePtr Assets::room_shape(CellId cell) const {
    std::optional<dat::EnvCell> room;
    ShapePtr nothing = shape_or_fault(cell.record(), [&] {
        room = dat::load<dat::EnvCell>(*source_, cell.record());
        return Shape{};
    });
    if (!room) {
        return nothing;
    }
    const auto load = [&] {
        const std::optional<dat::Environment> environment = dat::load<dat::Environment>(*source_, room->environment);
        const dat::CellStruct* form = environment ? dat::find_by_id(environment->cells, room->cell_struct) : nullptr;
        // The game skips a CellStruct with no drawing tree, but level tools leave the tree out and mean it to be seen.
        if (!form) {
            return Shape{};
        }
        return drawn_shape({form->vertex_array, form->polygons, room->surfaces, true},
                           std::bind_front(&Assets::skin, this));
    };
    return shared(rooms_, std::tuple(room->environment, room->cell_struct, room->surfaces),
                  [&] { return shape_or_fault(room->environment, load); });
}

ImagePtr Assets::image(DatId texture) const {
    try {
        return shared(images_, std::tuple(texture, DatId{}, false),
                      [&] { return share_image(dat::load_texture(*source_, texture)); });
    } catch (const Error&) {
        return nullptr;
    }
}

std::shared_ptr<const Skin> Assets::skin(DatId surface, bool repeat) const {
    return shared(skins_, std::pair(surface, repeat), [&] {
        try {
            return std::make_shared<const Skin>(load_skin(surface, repeat));
        } catch (const Error& error) {
            return std::make_shared<const Skin>(Skin{.color = colors::problem, .fault = error.what()});
        }
    });
}

Skin Assets::load_skin(DatId id, bool repeat) const {
    const std::optional<dat::Surface> surface = dat::load<dat::Surface>(*source_, id);
    if (!surface) {
        fail("Surface {} is missing", id);
    }
    Skin skin{.material = {.blend = blend_of(*surface)},
              .color = surface->is_textured() ? Color{} : Color::rgb(surface->colour),
              .luminosity = unit_share(surface->luminosity),
              .is_plain = !surface->is_textured()};
    if (surface->is_textured()) {
        skin.material.texture = surface_image(*surface);
        skin.material.repeat = repeat;
        if (!skin.material.texture) {
            skin.color = colors::wall;
            skin.fault =
                fmt::format("Surface {}: texture {} is missing, or in an unknown format", id, surface->texture);
        }
    }
    skin.color = skin.color.faded(1 - unit_share(surface->translucency));
    return skin;
}

ImagePtr Assets::surface_image(const dat::Surface& surface) const {
    const bool is_clip_map = surface.type.has(SurfaceFlag::Base1ClipMap);
    return shared(images_, std::tuple(surface.texture, surface.palette, is_clip_map), [&] {
        std::optional<dat::Image> image = dat::load_texture(*source_, surface);
        if (image && is_clip_map) {
            hide_transparent_colour(*image);
        }
        return share_image(std::move(image));
    });
}

} // namespace sweepscope::draw
