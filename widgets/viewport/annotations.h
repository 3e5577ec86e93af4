// Annotations lays out and paints what is written over the view: HUD text, the compass and overlays' labels.
#pragma once

#include "core/model/surfaces/camera.h"
#include "core/tools/draw/hud.h"
#include "core/tools/draw/overlay.h"
#include "widgets/viewport/sprites.h"

#include <QFontMetrics>

#include <functional>
#include <map>

namespace sweepscope::ui {

/// One frame's worth. What is added first keeps its place: a label that would overlap it is left out.
class Annotations {
public:
    Annotations(const QFont& font, const QSize& view, qreal pixel_ratio);

    void add_compass(const Camera& camera);
    void add_hud(const draw::Hud& hud);
    void add_labels(const draw::Overlay& overlay, const Camera& camera);

    const std::vector<Sprite>& sprites() const { return sprites_; }

private:
    std::vector<QRect> lay_out(const draw::Hud& hud) const;
    void add(const QRect& place, const std::function<void(QPainter&)>& paint);

    QFont font_;
    QFontMetrics metrics_;
    QSize view_;
    qreal pixel_ratio_;
    std::map<draw::HudCorner, int> stacked_;
    std::vector<QRect> taken_;
    std::vector<Sprite> sprites_;
};

} // namespace sweepscope::ui
