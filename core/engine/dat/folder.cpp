#include "core/engine/dat/folder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/folders.h"

#include <algorithm>

namespace sweepscope::dat {
namespace {

namespace fs = std::filesystem;

bool has_standard_name(const fs::path& path) {
    return std::ranges::any_of(std::array{Role::Portal, Role::Cell, Role::Highres}, [&](Role role) {
        return equals_ignoring_case(to_utf8(path.filename()), standard_name(role));
    });
}

/// The files named *.dat, those with the game's names first.
std::vector<fs::path> dats_in(const fs::path& folder) {
    Paths paths = files_in(folder, ".dat");
    std::ranges::stable_partition(paths, has_standard_name);
    return paths;
}

void append_ids(const DatFile& file, DatId first, DatId last, std::vector<DatId>& ids) {
    for (const DirectoryEntry& entry : file.entries(first, last)) {
        if (entry.size > 0) {
            ids.push_back(entry.id);
        }
    }
}

} // namespace

std::string_view standard_name(Role role) {
    switch (role) {
    case Role::Portal:
        return "client_portal.dat";
    case Role::Cell:
        return "client_cell_1.dat";
    case Role::Highres:
        return "client_highres.dat";
    default:
        return "client_local_English.dat";
    }
}

Folder::Folder(const fs::path& path) {
    std::error_code ignored;
    fs::path folder = path;
    if (fs::is_regular_file(path, ignored)) {
        adopt(path);
        folder = path.has_parent_path() ? path.parent_path() : ".";
    }
    for (const fs::path& candidate : dats_in(folder)) {
        try {
            adopt(candidate);
        } catch (const Error& error) {
            // A backup copy must not stand in silently for the damaged dat that the game would read.
            const std::string name = to_lower(to_utf8(candidate.filename()));
            if ((!portal_ && name == standard_name(Role::Portal)) || (!cell_ && name == standard_name(Role::Cell))) {
                throw;
            }
            unusable_.emplace_back(error.what());
        }
    }
    if (portal_ && cell_) {
        return;
    }
    const std::string_view cause = unusable_.empty() ? std::string_view() : unusable_.front();
    if (!portal_ && !cell_) {
        fail("{}: holds no usable dats; {} and {} are needed{}{}", to_utf8(folder), standard_name(Role::Portal),
             standard_name(Role::Cell), cause.empty() ? "" : ". ", cause);
    }
    const Role missing = portal_ ? Role::Cell : Role::Portal;
    fail("{}: has no {} dat ({}){}{}", to_utf8(folder), name_of(missing), standard_name(missing),
         cause.empty() ? "" : ". ", cause);
}

std::vector<const DatFile*> Folder::files() const {
    std::vector<const DatFile*> files{portal_.get(), cell_.get(), highres_.get()};
    std::erase(files, nullptr);
    return files;
}

std::vector<DatId> Folder::ids(Kind kind, DatId first, DatId last) const {
    std::vector<DatId> ids;
    append_ids(kind == Kind::Cell ? *cell_ : *portal_, first, last, ids);
    if (kind == Kind::Portal && highres_) {
        append_ids(*highres_, first, last, ids);
        std::ranges::sort(ids);
        ids.erase(std::ranges::unique(ids).begin(), ids.end());
    }
    return ids;
}

void Folder::adopt(const fs::path& path) {
    auto file = std::make_unique<DatFile>(map_file(path), to_utf8(path));
    if (file->role() == Role::Portal && !portal_) {
        portal_ = std::move(file);
    } else if (file->role() == Role::Cell && !cell_) {
        cell_ = std::move(file);
    } else if (file->role() == Role::Highres && !highres_) {
        highres_ = std::move(file);
    }
}

const DatFile& Folder::holder(Kind kind, DatId id) const {
    if (kind == Kind::Cell) {
        return *cell_;
    }
    const bool only_in_highres =
        highres_ && type_of(kind, id) == RecordType::RenderSurface && !portal_->contains(id) && highres_->contains(id);
    return only_in_highres ? *highres_ : *portal_;
}

std::shared_ptr<const Source> open_folder(const fs::path& path) {
    return std::make_shared<Folder>(path);
}

} // namespace sweepscope::dat
