// The MoverFollower keeps the focus on the cursor's mover, and the mover in the picture.
#pragma once

#include "core/model/trace/cursor.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {

class Document;
class LevelView;

class MoverFollower : public QObject {
public:
    MoverFollower(const Document& document, Viewport& viewport, LevelView& level);

    void set_following(bool following) { is_following_ = following; }
    /// Takes the camera to a mover or a probe. False if there is no such thing.
    bool go_to(ObjectId actor);

private:
    std::optional<Focus> place_of(ObjectId actor) const;
    bool is_in_view(const Focus& place) const;
    void opened();
    void cursor_moved();
    void keep_up_with(const Focus& place);

    const Document& document_;
    Viewport& viewport_;
    LevelView& level_;
    bool is_following_ = true;
    Cursor last_cursor_;
    std::optional<Focus> last_place_;
    /// Another document on the same world need not move the camera.
    std::weak_ptr<const World> last_world_;
};

} // namespace sweepscope::ui
