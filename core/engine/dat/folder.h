// A Folder is the portal dat, the cell dat and the optional highres dat that lie together, as one Source.
#pragma once

#include "core/engine/dat/dat_file.h"
#include "core/engine/dat/source.h"

namespace sweepscope::dat {

class Folder final : public Source {
public:
    /// Takes a folder or one dat in it. The files are told apart by their headers; where several would do, the one
    /// given comes first, then the one with the game's name. Throws Error without a portal and a cell dat.
    explicit Folder(const std::filesystem::path& path);

    /// Portal, cell and, if it is there, highres.
    std::vector<const DatFile*> files() const;
    /// Why each other file named *.dat could not be opened.
    const std::vector<std::string>& unusable() const { return unusable_; }

    std::optional<std::string> read(Kind kind, DatId id) const override { return holder(kind, id).read(id); }
    bool contains(Kind kind, DatId id) const override { return holder(kind, id).contains(id); }
    std::vector<DatId> ids(Kind kind, DatId first, DatId last) const override;
    std::string name(Kind kind, DatId id) const override { return holder(kind, id).name(); }

private:
    void adopt(const std::filesystem::path& path);
    const DatFile& holder(Kind kind, DatId id) const;

    std::unique_ptr<DatFile> portal_;
    std::unique_ptr<DatFile> cell_;
    std::unique_ptr<DatFile> highres_;
    std::vector<std::string> unusable_;
};

/// The game's name for the dat with this role.
std::string_view standard_name(Role role);

} // namespace sweepscope::dat
