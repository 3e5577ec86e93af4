#include "core/tools/repro/staging.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/engine/dat/dat_writer.h"

#include <random>

namespace sweepscope::repro {
namespace {

namespace fs = std::filesystem;

bool is_foreign_dat(const fs::path& path) {
    if (!is_dat(path)) {
        return false;
    }
    try {
        return !is_own_dat(dat::DatFile(dat::map_file(path), {}));
    } catch (const Error&) {
        return true; // damaged, locked or old: somebody's all the same
    }
}

void refuse_foreign_dat(const fs::path& path) {
    if (is_foreign_dat(path)) {
        fail("{}: is a dat that Sweepscope did not write, and it is never replaced or hidden; export somewhere else",
             to_utf8(path));
    }
}

} // namespace

Staging::Staging(const fs::path& destination) {
    std::error_code error;
    destination_ = fs::absolute(destination.empty() ? "." : destination, error).lexically_normal();
    root_ = nearest_folder(destination_) / fmt::format(".sweepscope-{:08x}.tmp", std::random_device{}());
    if (fs::create_directories(folder(), error); error) {
        fail("{}: cannot be written: {}", to_utf8(destination_), error.message());
    }
}

Staging::~Staging() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

fs::path Staging::write(const std::string& name, std::string_view bytes) {
    fs::path path = folder() / path_from_utf8(name);
    try {
        write_file_atomically(path, bytes);
    } catch (const Error& error) {
        const std::string_view message = error.what(); // it starts with the path, which means nothing to the user
        fail("{}{}", to_utf8(destination_ / path_from_utf8(name)), message.substr(to_utf8(path).size()));
    }
    files_[name] = bytes.size();
    return path;
}

std::uintmax_t Staging::bytes() const {
    std::uintmax_t total = 0;
    for (const auto& [name, size] : files_) {
        total += size;
    }
    return total;
}

Paths Staging::conflicts(const Paths& inputs) const {
    Paths existing;
    std::error_code error;
    for (const auto& [name, size] : files_) {
        const fs::path path = destination_ / path_from_utf8(name);
        if (fs::exists(fs::symlink_status(path, error))) {
            refuse_foreign_dat(path);
            check_not_an_input(path, inputs);
            if (!fs::is_regular_file(path, error)) {
                fail("{}: cannot be written: it is not an ordinary file", to_utf8(path));
            }
            existing.push_back(path);
        }
    }
    if (std::ranges::any_of(files_, [](const auto& file) { return file.first.ends_with(".dat"); })) {
        for (const fs::directory_entry& entry : fs::directory_iterator(destination_, error)) {
            if (to_lower(to_utf8(entry.path().filename())).starts_with("client_")) {
                refuse_foreign_dat(entry.path());
            }
        }
    }
    return existing;
}

void Staging::publish(bool overwrite) {
    if (const auto existing = conflicts(); !existing.empty() && !overwrite) {
        fail("{}: already exists", to_utf8(existing.front()));
    }
    std::error_code error;
    fs::create_directories(destination_, error);
    if (error = error ? error : move_files_in(); error) {
        fail("{}: cannot be written: {}", to_utf8(destination_), error.message());
    }
}

// What is replaced is first set aside, so that a failure part of the way through can be undone.
std::error_code Staging::move_files_in() {
    std::vector<std::pair<fs::path, fs::path>> done;
    std::error_code error;
    const auto move = [&](const fs::path& from, const fs::path& to) {
        if (!error && (fs::rename(from, to, error), !error)) {
            done.emplace_back(from, to);
        }
    };
    std::error_code ignored;
    for (const auto& [name, size] : files_) {
        const fs::path target = destination_ / path_from_utf8(name);
        if (files_.size() > 1 && fs::exists(target, ignored)) {
            move(target, root_ / fmt::format("old-{}", done.size()));
        }
        move(folder() / path_from_utf8(name), target);
    }
    for (; error && !done.empty(); done.pop_back()) {
        fs::rename(done.back().second, done.back().first, ignored);
    }
    return error;
}

} // namespace sweepscope::repro
