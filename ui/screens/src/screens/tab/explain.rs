//! The i button, which explains the tab. While the button is on, a tap changes nothing, and shows
//! one sentence about what was tapped.

use omg_model::{Assistant, Blueprint, Card, Cards, Gives, Rules, Spot, Staff};
use omg_words::{coins, goods, name, recipe, resources, tr};

use super::commands::Command;
use super::state::State;
use super::{Action, Mark, Open, town};
use crate::parts::tiles::Piece;
use crate::parts::{CardPart, Fate};

shared_with_slint! {
    explain;

    #[derive(Debug)]
    pub enum Message {
        /// A tap on a part of a card. `id` is a building's spot, or a card's or an assistant's id.
        PointAt { owner: Owner, id: u8, part: CardPart },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub on: bool,
        pub sentence: String,
    }

    /// Where the tapped card is.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Owner { Town, Rival, Hand, Offer }
}

/// Selects a part of a card to explain. A tap on the card as a whole opens the card large, with
/// every part labelled.
pub(super) fn update(
    tab: &mut State,
    Message::PointAt { owner, id, part }: Message,
) -> Option<Action> {
    if part == CardPart::Whole {
        return piece(tab, owner, id).map(Action::inspect);
    }
    *tab.explaining.as_mut()? = Some(Mark::Part(owner, id, part));
    None
}

pub(crate) fn view(open: &Open) -> View {
    let sentence = open.tab.explaining.flatten().and_then(|mark| match mark {
        Mark::Button(command) => open.about_button(command),
        Mark::Keep(id) => open.about_keeping(id),
        Mark::Part(owner, id, part) => open.about_part(owner, id, part),
    });
    View { on: open.tab.explaining.is_some(), sentence: sentence.unwrap_or_default() }
}

fn piece(tab: &State, owner: Owner, id: u8) -> Option<Piece> {
    let view = tab.view()?;
    match owner {
        Owner::Town => tab.site()?.get(Spot(id)).copied().map(Piece::Building),
        Owner::Rival => {
            view.table.site(tab.seat.other()).get(Spot(id)).copied().map(Piece::Building)
        }
        Owner::Offer => {
            view.table.offer.iter().find(|it| it.id.0 == id).copied().map(Piece::Assistant)
        }
        Owner::Hand => {
            let own = view.own.hand | Cards::from_iter(view.own.slot);
            view.cards.faces(own).find(|card| card.id.0 == id).copied().map(Piece::Card)
        }
    }
}

impl Open<'_> {
    fn about_part(&self, owner: Owner, id: u8, part: CardPart) -> Option<String> {
        Some(match (piece(self.tab, owner, id)?, part) {
            (Piece::Assistant(assistant), _) => self.about_assistant(&assistant, part),
            (Piece::Card(card), CardPart::Price) => tr!(
                "It costs {} to build, which you pay with your goods after your work.",
                coins(card.cost.into())
            ),
            (Piece::Card(card), CardPart::Resource) => {
                tr!(
                    "This picture and the card's colour say that, from your hand, it can be spent as 1 {}.",
                    name::resource(card.resource()?)
                )
            }
            (Piece::Card(card), CardPart::Tag) => self.about_tag(&card)?,
            (Piece::Card(card), _) => about_face(&card, part)?,
            (Piece::Building(building), CardPart::Price) => {
                tr!("This building cost {} to build.", coins(building.card.cost.into()))
            }
            (Piece::Building(building), CardPart::Resource) => {
                tr!(
                    "This picture and the card's colour make it a {} building, which matters only for hiring assistants.",
                    name::resource(building.card.resource()?)
                )
            }
            (Piece::Building(building), CardPart::Stock) => {
                let good = building.good()?;
                let worth = coins(u32::from(building.goods) * u32::from(good.value()));
                tr!(
                    "It holds {}, worth {}: goods are the only money.",
                    omg_words::good(good, building.goods.into()),
                    worth
                )
            }
            (Piece::Building(building), CardPart::Staff) if building.assistant.is_some() => {
                tr!("An assistant works here every round, and makes 1 good if nothing is missing.")
            }
            (Piece::Building(building), _) if owner == Owner::Town => {
                self.about_own(Spot(id), part).or_else(|| about_face(&building.card, part))?
            }
            (Piece::Building(building), _) => about_face(&building.card, part)?,
        })
    }

    /// Explains what one part of the player's own building shows about their plan.
    fn about_own(&self, spot: Spot, part: CardPart) -> Option<String> {
        let staff = self.staff(spot);
        match part {
            CardPart::Staff => Some(match staff {
                Some(staff) => tr!("Your {} works here this round.", name::staff(staff)),
                None => tr!("Nobody works here this round."),
            }),
            CardPart::Needs => self.outlook_at(spot).map(|it| {
                let market = resources(it.market);
                let hand = resources(it.hand);
                tr!(
                    "Of what it needs, the market has {}, your hand has {}, and it still lacks {}.",
                    market,
                    hand,
                    recipe(it.missing)
                )
            }),
            CardPart::Tag if self.tab.draft().is_some() => {
                Some(self.work_in_words(spot).join(" ")).filter(|it| !it.is_empty())
            }
            CardPart::Tag if self.is_at_work(spot) => Some(tr!(
                "Counting every sunset that can come: {}.",
                self.planned(spot)?.words(self.help.odds)
            )),
            CardPart::Tag => Some(
                self.offer_at(spot).map_or_else(|| tr!("Nobody works here this round."), |it| it.1),
            ),
            _ => None,
        }
    }

    fn about_tag(&self, card: &Card) -> Option<String> {
        Some(match self.hand_card(card).fate {
            Fate::Discarded => tr!("You have marked this card to be discarded."),
            _ if self.tab.build() == Some(card.id) => {
                tr!("You will build this card after your work, if you can then pay.")
            }
            _ if self.is_too_costly(card.cost) => {
                tr!(
                    "It costs {}, and you will have {} at most.",
                    coins(card.cost.into()),
                    coins(self.most_coins()?)
                )
            }
            Fate::Spent | Fate::MayBeSpent if self.is_tagged_as_spent(card) => {
                tr!(
                    "Your work counts on this card as a resource, so building it may earn you less."
                )
            }
            _ if self.needs_luck(card.cost) => {
                tr!("You can pay for it only if the sunset lets your work earn enough.")
            }
            _ => {
                tr!("Its chain takes {}, which your town makes.", name::good(self.fed_with(card)?))
            }
        })
    }

    fn about_assistant(&self, assistant: &Assistant, part: CardPart) -> String {
        match (part, omg_turn::may_employ(&self.view, assistant.id)) {
            (CardPart::Price, _) => {
                tr!("This assistant costs {} to hire.", coins(assistant.cost.into()))
            }
            (CardPart::Points, _) => points(assistant.vp),
            (CardPart::Tag, Err(refusal)) => omg_words::refusal(&refusal),
            (CardPart::Good | CardPart::Chain, _) if assistant.requires.total() > 0 => {
                tr!(
                    "To hire them you must own {}, as the picture beside each building's cost shows.",
                    omg_words::buildings(assistant.requires)
                )
            }
            _ => tr!(
                "An assistant works one more of your buildings every round, and makes 1 good there."
            ),
        }
    }

    fn about_keeping(&self, id: u8) -> Option<String> {
        let Piece::Card(card) = piece(self.tab, Owner::Hand, id)? else { return None };
        let resource = name::resource(card.resource()?);
        Some(match self.hand_card(&card).fate {
            Fate::Kept => tr!("You keep this card, so it is never spent as {}.", resource),
            Fate::Spent => {
                tr!("Your work will spend this card as 1 {}, unless you keep it.", resource)
            }
            Fate::MayBeSpent => tr!(
                "If the sunset makes it useful, your work will spend this card as 1 {}, unless you keep it.",
                resource
            ),
            Fate::Built => {
                tr!("This card is in your construction slot, so it is no resource this round.")
            }
            Fate::Stays | Fate::Discarded => {
                tr!(
                    "Keep stops your work from spending this card as 1 {}. Your current plan does not spend it.",
                    resource
                )
            }
        })
    }

    fn about_button(&self, command: Command) -> Option<String> {
        let rival = self.view.seat.other();
        let site = self.view.site();
        Some(match command {
            Command::Lower | Command::Explain => return None,
            Command::Advice => tr!(
                "Advice compares your plan with the best one. The number shows how many victory points your plan is behind."
            ),
            Command::CloseAdvice => tr!("This puts the advice away."),
            Command::LayOutBest => {
                tr!("This replaces your plan with the best one. You can still go back to your own.")
            }
            Command::BackToMine => {
                tr!("This takes the advised plan away, and brings your own back.")
            }
            Command::Details => {
                tr!("This gives your whole plan in words, with what went wrong last round.")
            }
            Command::Map => tr!("The map shows which goods feed which buildings' chains."),
            Command::Market => {
                tr!(
                    "Both players use the market, and it is never used up: for you it has {}.",
                    resources(self.view.own_market())
                )
            }
            Command::RivalsTown => {
                let name = &self.seating.names[rival];
                let area = &self.view.table.areas[rival];
                let held = goods(&area.site.goods());
                let worth = coins(area.site.coins());
                match area.slot_filled {
                    true => tr!(
                        "{} has {}, worth {}, and has put a secret card in their construction slot.",
                        name,
                        held,
                        worth
                    ),
                    false => tr!("{} has {}, worth {}.", name, held, worth),
                }
            }
            Command::Goods => tr!(
                "Your goods are your money, and there is no change: you have {}, worth {}.",
                goods(&site.goods()),
                coins(site.coins())
            ),
            Command::Efficient => tr!(
                "An efficient worker makes {} goods if nothing is missing, and otherwise none.",
                Staff::Efficient.output()
            ),
            Command::Sloppy => tr!(
                "A sloppy worker makes {} good, and may do without one resource.",
                Staff::Sloppy.output()
            ),
            Command::Rest => {
                tr!("A worker who rests makes nothing, and spends none of your cards.")
            }
            Command::ToggleChain | Command::ChainLess | Command::ChainMore => {
                about_face(&self.site()[self.tab.chosen()?].card, CardPart::Chain)?
            }
            Command::MoveAssistant | Command::MoveBack => tr!(
                "Moving an assistant to another building costs {}.",
                coins(Rules::MOVE_FEE.into())
            ),
            Command::Cancel => tr!("This cancels the hire or move."),
            Command::Start => tr!(
                "A building must be started by a worker or an assistant before its chain can run."
            ),
            Command::MostCoins => {
                tr!("This lays out the production that earns most without the cards that you keep.")
            }
            Command::Clear => {
                tr!("This takes the whole production back, so that you can lay it out yourself.")
            }
            Command::Undo => tr!("This takes your latest change back."),
            Command::ToWork => tr!("In the first step you choose where your worker goes."),
            Command::ToBuy | Command::Next => {
                tr!("In the second step you may build one card or hire one assistant.")
            }
            Command::BuyNothing => tr!(
                "A card in your construction slot is built after your work, and you can take it out until you end your turn."
            ),
            Command::SwapHand => {
                tr!("Every card in your hand is discarded, and you draw as many new ones.")
            }
            Command::Answer => tr!("This makes your choices final."),
        })
    }
}

/// Explains a part that is printed on a card, which means the same wherever the card is.
fn about_face(card: &Card, part: CardPart) -> Option<String> {
    let (producer, needs) = match card.blueprint {
        _ if part == CardPart::Points => return Some(points(card.vp)),
        Blueprint::Office(Gives::Resource(kind)) => {
            return Some(tr!(
                "Once it is built, the market has 1 more {} for its owner, every round.",
                name::resource(kind)
            ));
        }
        Blueprint::Office(Gives::Draw) => {
            return Some(tr!(
                "Its owner draws 1 more card in a round that they begin with {} cards or fewer.",
                Rules::SMALL_HAND
            ));
        }
        Blueprint::Producer(producer, needs) => (producer, needs),
    };
    let good = producer.good();
    Some(match (part, town::chain_in_words(producer)) {
        (CardPart::Needs, _) => {
            tr!("To start, it needs {} from the market or the hand.", recipe(needs))
        }
        (CardPart::Chain, None) => tr!("It has no chain, so it makes only what its worker does."),
        (CardPart::Chain, Some(chain)) => {
            tr!(
                "Once it has started, its chain makes more from your own cards and goods, as often as it can: {}. The line is gold if the chain will run.",
                chain
            )
        }
        _ => tr!(
            "It makes {}, and each one is worth {}.",
            name::good(good),
            coins(good.value().into())
        ),
    })
}

fn points(vp: u8) -> String {
    tr!("At the end it scores {n} victory point (VP), and the most VP win."
        | "At the end it scores {n} victory points (VP), and the most VP win." % vp)
}
