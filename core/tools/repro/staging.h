// A Staging is a hidden folder beside an export's target, where its files are written and checked. They reach the
// target all together or not at all, and whatever is left in the folder is removed with this object.
#pragma once

#include "core/base/outputs.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace sweepscope::repro {

class Staging {
public:
    /// `destination` is the folder that the files are for. It need not exist yet. Throws Error.
    explicit Staging(const std::filesystem::path& destination);
    ~Staging();
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    /// Returns where the file now is. `name` has no folders. Throws an Error that names the file's destination.
    std::filesystem::path write(const std::string& name, std::string_view bytes);

    std::filesystem::path folder() const { return root_ / "new"; }
    /// The size of each file, by name.
    const std::map<std::string, std::uintmax_t>& files() const { return files_; }
    std::uintmax_t bytes() const;

    /// The files that publishing would replace. Throws Error if one is a folder, one of `inputs`, or a dat that
    /// Sweepscope did not write; dats are not put beside such a dat either.
    Paths conflicts(const Paths& inputs = {}) const;

    /// Throws Error, and changes nothing, if it fails or if there are conflicts and `overwrite` is off.
    void publish(bool overwrite);

private:
    std::error_code move_files_in();

    std::filesystem::path destination_;
    std::filesystem::path root_;
    std::map<std::string, std::uintmax_t> files_;
};

} // namespace sweepscope::repro
