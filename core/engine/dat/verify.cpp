#include "core/engine/dat/verify.h"

#include "core/base/error.h"
#include "core/engine/dat/any_record.h"
#include "core/engine/dat/texture.h"

namespace sweepscope::dat {
namespace {

void check_pixels(const RenderSurface& image, Warnings& warnings) {
    // Each Surface may bring its own palette, so no index is wrong in itself.
    static const std::vector<Colour> any_palette(0x10000);
    if (!decode_image(image, any_palette)) {
        warnings.push_back(fmt::format("the pixel format {} is unknown, so it is drawn as a flat colour",
                                       to_hex(static_cast<std::uint32_t>(image.format))));
    }
}

Warnings check_bytes(RecordType type, DatId id, std::string_view bytes) {
    Warnings warnings;
    visit_record_type(type, [&]<class Record>(std::type_identity<Record>) {
        [[maybe_unused]] const auto record = parse<Record>(bytes, id, &warnings);
        if constexpr (std::same_as<Record, RenderSurface>) {
            check_pixels(record, warnings);
        }
    });
    return warnings;
}

void verify_record(const DatFile& file, DatId id, DamageReport& verdict) {
    const RecordType type = type_of(file.kind(), id);
    const auto about_record = [&](std::string_view cause) {
        return Complaint{id, fmt::format("{}: {} {}: {}", file.name(), name_of(type), id, cause)};
    };
    std::optional<std::string> bytes;
    try {
        bytes = file.read(id);
        for (const std::string& warning : bytes ? check_bytes(type, id, *bytes) : Warnings()) {
            verdict.warnings.push_back(about_record(warning));
        }
    } catch (const Error& error) {
        verdict.damaged.push_back(bytes ? about_record(error.what()) : Complaint{id, error.what()});
    }
}

} // namespace

std::vector<Complaint> check_container(const DatFile& file) {
    std::vector<Complaint> damaged;
    if (file.is_truncated()) {
        damaged.push_back({std::nullopt, fmt::format("{}: is a truncated copy, with {} of its {} bytes", file.name(),
                                                     file.size(), file.header().file_size)});
    }
    for (const LostBranch& lost : file.lost_branches()) {
        damaged.push_back({std::nullopt, fmt::format("{}: any records from {} to {} are lost: {}", file.name(),
                                                     lost.first, lost.last, lost.cause)});
    }
    return damaged;
}

DamageReport verify(const DatFile& file, Progress& progress) {
    DamageReport verdict{.damaged = check_container(file)};
    for (const DirectoryEntry& entry : file.entries()) {
        if (type_of(file.kind(), entry.id) != RecordType::Other) {
            verify_record(file, entry.id, verdict);
        }
        progress.advance();
    }
    return verdict;
}

} // namespace sweepscope::dat
