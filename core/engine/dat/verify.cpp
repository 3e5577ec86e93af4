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

/// An id in a part of the directory that is lost has been reported already.
bool is_absent(const DatFile& file, DatId id) {
    return !file.contains(id) && std::ranges::none_of(file.lost_branches(), [id](const LostBranch& lost) {
        return lost.first <= id && id <= lost.last;
    });
}

/// The game reads what a landblock's records say is there, without looking first.
void check_promises(const DatFile& file, const LandBlock& block, DamageReport& verdict) {
    if (const DatId info = CellId{block.id.value}.landblock().info_record();
        block.lbi_exists && is_absent(file, info)) {
        verdict.damaged.push_back(
            {info, fmt::format("{}: LandBlockInfo {} is missing, though LandBlock {} says that it exists", file.name(),
                               info, block.id)});
    }
}

void check_promises(const DatFile& file, const LandBlockInfo& info, DamageReport& verdict) {
    const std::uint32_t count =
        std::min<std::uint32_t>(info.num_cells, CellId::last_env_cell - CellId::first_env_cell + 1);
    std::optional<DatId> first;
    std::size_t missing = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
        const DatId cell = CellId::in(CellId{info.id.value}.landblock(), CellId::first_env_cell + i).record();
        if (is_absent(file, cell) && missing++ == 0) {
            first = cell;
        }
    }
    if (first) {
        verdict.damaged.push_back(
            {first, fmt::format("{}: EnvCell {} is missing{}, though LandBlockInfo {} says that there are {}",
                                file.name(), *first, missing > 1 ? fmt::format(" with {} more", missing - 1) : "",
                                info.id, counted(info.num_cells, "cell"))});
    }
}

Warnings check_bytes(const DatFile& file, DatId id, std::string_view bytes, DamageReport& verdict) {
    Warnings warnings;
    visit_record_type(type_of(file.kind(), id), [&]<class Record>(std::type_identity<Record>) {
        [[maybe_unused]] const auto record = parse<Record>(bytes, id, &warnings);
        if constexpr (std::same_as<Record, RenderSurface>) {
            check_pixels(record, warnings);
        } else if constexpr (std::same_as<Record, LandBlock> || std::same_as<Record, LandBlockInfo>) {
            check_promises(file, record, verdict);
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
        for (const std::string& warning : bytes ? check_bytes(file, id, *bytes, verdict) : Warnings()) {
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
