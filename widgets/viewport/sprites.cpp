#include "widgets/viewport/sprites.h"

#include "core/engine/dat/texture.h"

#include <QPainter>

namespace sweepscope::ui {
namespace {

/// The atlas grows in steps, so that its texture seldom has to be made anew.
constexpr int atlas_step = 256;

int rounded_up(int size) {
    return (size / atlas_step + 1) * atlas_step;
}

/// Lays the sprites out in shelves.
std::vector<QRect> shelve(const std::vector<Sprite>& sprites, int width) {
    std::vector<QRect> places;
    QPoint next;
    int shelf_end = 0;
    for (const Sprite& sprite : sprites) {
        if (next.x() + sprite.image.width() > width) {
            next = {0, shelf_end};
        }
        places.emplace_back(next, sprite.image.size());
        shelf_end = std::max(shelf_end, next.y() + sprite.image.height());
        next.rx() += sprite.image.width();
    }
    return places;
}

void add_sprite_quad(std::vector<SpriteVertex>& vertices, const QPoint& position, const QRect& place,
                     const QSize& view) {
    constexpr std::array<QPoint, 6> corners{{{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}};
    for (const QPoint& corner : corners) {
        const glm::vec2 offset(corner.x() * place.width(), corner.y() * place.height());
        const glm::vec2 share =
            (glm::vec2(position.x(), position.y()) + offset) / glm::vec2(view.width(), view.height());
        vertices.push_back({{2 * share.x - 1, 1 - 2 * share.y, 0}, glm::vec2(place.x(), place.y()) + offset});
    }
}

} // namespace

SpriteSheet pack_sprites(const std::vector<Sprite>& sprites, const QSize& view) {
    auto atlas = std::make_shared<dat::Image>();
    atlas->width = rounded_up(std::max(view.width(), 0));
    const std::vector<QRect> places = shelve(sprites, atlas->width);
    for (const QRect& place : places) {
        atlas->height = std::max(atlas->height, place.y() + place.height());
    }
    atlas->height = rounded_up(atlas->height);
    atlas->rgba.resize(std::size_t{4} * atlas->width * atlas->height);

    SpriteSheet sheet{atlas, {}};
    QImage canvas(atlas->rgba.data(), atlas->width, atlas->height, QImage::Format_RGBA8888_Premultiplied);
    QPainter painter(&canvas);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        painter.drawImage(places[i], sprites[i].image);
        add_sprite_quad(sheet.vertices, sprites[i].position, places[i], view);
    }
    return sheet;
}

} // namespace sweepscope::ui
