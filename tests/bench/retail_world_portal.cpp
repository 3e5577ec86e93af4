#include "tests/bench/retail_world_parts.h"

namespace sweepscope::test {
namespace {

using dat::RecordType;

constexpr std::uint32_t retail_textures = 7221;
constexpr std::uint32_t retail_images = 20684;
constexpr std::uint32_t highres_images = 2294;
constexpr std::uint32_t first_highres_image = 0x06010000;

/// `adjust(record, round)` points each copy at copies of what it refers to, so that caches fill as retail's would.
template <class Record>
void write_copies(const dat::Source& demo, dat::DatWriter& writer, std::uint32_t total, const auto& adjust) {
    const Copies copies(demo, Record::record_type, total);
    for (std::uint32_t i = 0; i < total; ++i) {
        Record record = *dat::load<Record>(demo, copies.original(i));
        record.id = copies.id(i);
        if (copies.round(i) > 0) {
            adjust(record, copies.round(i));
        }
        add_record(writer, record);
    }
}

template <class Record>
void write_copies(const dat::Source& demo, dat::DatWriter& writer, std::uint32_t total) {
    write_copies<Record>(demo, writer, total, [](Record&, std::uint32_t) {});
}

/// Noise in one of retail's three common formats.
void fill_with_noise(dat::RenderSurface& image, std::uint32_t height) {
    constexpr std::array formats{dat::PixelFormat::A8R8G8B8, dat::PixelFormat::Index16, dat::PixelFormat::Dxt1};
    constexpr std::array<std::uint32_t, 3> widths{64, 128, 512};
    const std::size_t choice = image.id.value % formats.size();
    image.format = formats[choice];
    image.width = widths[choice];
    image.height = height;
    image.palette = {0x04000001};
    std::string row(256, '\0');
    for (std::uint32_t i = 0; i < row.size(); ++i) {
        const std::uint32_t shade = 96 + scatter(image.id.value, i) % 64;
        const bool is_alpha = image.format == dat::PixelFormat::A8R8G8B8 && i % 4 == 3;
        const bool is_high_byte = image.format == dat::PixelFormat::Index16 && i % 2 == 1;
        row[i] = static_cast<char>(is_high_byte ? 0 : shade | (is_alpha ? 0xFF : 0));
    }
    image.data.clear();
    for (std::uint32_t y = 0; y < height; ++y) {
        image.data += row;
    }
}

void write_textures(const dat::Source& demo, dat::DatWriter& portal, dat::DatWriter& highres) {
    const Copies textures(demo, RecordType::SurfaceTexture, retail_textures);
    const Copies images(demo, RecordType::RenderSurface, retail_images);
    write_copies<dat::Palette>(demo, portal, 4521);
    write_copies<dat::RenderSurface>(demo, portal, retail_images,
                                     [](dat::RenderSurface& image, std::uint32_t) { fill_with_noise(image, 128); });
    write_copies<dat::SurfaceTexture>(demo, portal, retail_textures, [&](auto& texture, std::uint32_t round) {
        texture.levels = {images.in_round(texture.levels.back(), round)};
        if (const std::uint32_t number = texture.id.value & 0xFFFF; number < highres_images) {
            texture.levels.insert(texture.levels.begin(), DatId{first_highres_image + number});
        }
    });
    write_copies<dat::Surface>(demo, portal, retail_surfaces, [&](dat::Surface& surface, std::uint32_t round) {
        surface.texture = textures.in_round(surface.texture, round);
    });
    for (std::uint32_t i = 0; i < highres_images; ++i) {
        dat::RenderSurface image{.id = {first_highres_image + i}};
        fill_with_noise(image, 224);
        add_record(highres, image);
    }
}

void write_models(const dat::Source& demo, dat::DatWriter& portal) {
    const Copies surfaces(demo, RecordType::Surface, retail_surfaces);
    const Copies gfx_objs(demo, RecordType::GfxObj, retail_gfx_objs);
    write_copies<dat::GfxObj>(demo, portal, retail_gfx_objs, [&](dat::GfxObj& model, std::uint32_t round) {
        for (DatId& surface : model.surfaces) {
            surface = surfaces.in_round(surface, round);
        }
    });
    write_copies<dat::Setup>(demo, portal, retail_setups, [&](dat::Setup& setup, std::uint32_t round) {
        for (DatId& part : setup.parts) {
            part = gfx_objs.in_round(part, round);
        }
    });
    write_copies<dat::GfxObjDegradeInfo>(demo, portal, 4131);
    write_copies<dat::Animation>(demo, portal, 2066);
    write_copies<dat::MotionTable>(demo, portal, 436);
    write_copies<dat::ScenerySet>(demo, portal, 179);
    write_copies<dat::Environment>(demo, portal, (first_room_environment.value & 0xFFFF) - 1);
    dat::Environment rooms = dungeon_rooms(first_room_environment);
    for (std::uint32_t i = 0; i < room_environments; ++i, ++rooms.id.value) {
        add_record(portal, rooms);
    }
}

} // namespace

void write_portal_records(const dat::Source& demo, dat::DatWriter& portal, dat::DatWriter& highres) {
    write_textures(demo, portal, highres);
    write_models(demo, portal);
    write_copies<dat::Region>(demo, portal, 1);
    // Stand-ins for the sounds, scripts and tables, which only take up room.
    const std::string filler(3000, '\0');
    for (std::uint32_t i = 1; i <= 12277; ++i) {
        portal.add({0x0A000000 + i}, filler);
    }
}

} // namespace sweepscope::test
