//! The inputs that depend only on the town, the rounds left and the deck.

use arrayvec::ArrayVec;
use omg_model::{Blueprint, GoodKinds, Producer, Recipe, Resource, Resources, Rules, Site};
use omg_production::Chains;

use super::scale::Scale;
use super::{Features, bargain, input};
use crate::estimates::chances;
use crate::learned::evaluator::{Clock, EvaluationContext};

static COLOURS: Scale = Scale::new(&[1., 2., 4.]);
static VACANCIES: Scale = Scale::new(&[1., 2., 3., 6.]);
static COPIES: Scale = Scale::new(&[1., 3.]);

/// Facts about a town, worked out once. The inputs for its owner's hand and goods depend on them.
pub(crate) struct Town {
    /// The production buildings, sorted by kind.
    pub(super) workplaces: ArrayVec<Workplace, { Site::CAPACITY }>,
    /// The assistants whom the player could still hire.
    pub(super) offers: ArrayVec<Offer, { Rules::ASSISTANTS_ON_OFFER }>,
    pub(super) chains: Chains,
    /// The goods that the buildings make.
    pub(super) made: GoodKinds,
    /// The goods that the buildings' chains take.
    pub(super) taken: GoodKinds,
    pub(super) office_resources: Resources,
    /// For each resource, the number of buildings whose recipe can use it.
    pub(super) users: Resources,
}

pub(super) struct Workplace {
    pub(super) producer: Producer,
    /// What its recipe needs beyond the resources that the offices give.
    pub(super) needs: Recipe,
    pub(super) has_assistant: bool,
}

pub(super) struct Offer {
    /// The colours of building that the town lacks for this assistant.
    pub(super) lacks: Resources,
    pub(super) bargain: f32,
}

impl Town {
    pub(crate) fn of(site: &Site, context: &EvaluationContext) -> Self {
        let office_resources = site.office_resources();
        let mut workplaces = ArrayVec::new();
        let mut users = Resources::NONE;
        for building in site.buildings() {
            if let Blueprint::Producer(producer, recipe) = building.card.blueprint {
                let needs = recipe.missing(office_resources);
                let has_assistant = building.assistant.is_some();
                workplaces.push(Workplace { producer, needs, has_assistant });
                let one_of_each = Resources::new([1; Resource::ALL.len()]);
                users += match recipe {
                    Recipe::Exactly(resources) => resources.min_each(one_of_each),
                    Recipe::Any(0) => Resources::NONE,
                    Recipe::Any(_) => one_of_each,
                };
            }
        }
        workplaces.sort_by_key(|it: &Workplace| it.producer as u8);

        let hired = site.assistants().count();
        let may_hire = context.rules.max_assistants.is_none_or(|limit| hired < limit);
        let is_free = |id| site.assistants().all(|(_, own)| own.id != id);
        let offers = context.offer.iter().filter(|it| may_hire && is_free(it.id)).map(|it| Offer {
            lacks: it.requires - site.colours(),
            bargain: bargain(it.cost, it.vp),
        });
        Self {
            offers: offers.collect(),
            chains: site.producers().collect(),
            made: site.producers().map(Producer::good).collect(),
            taken: site.chain_goods(),
            workplaces,
            office_resources,
            users,
        }
    }

    /// The production buildings in groups, one group for each kind.
    pub(super) fn kinds(&self) -> impl Iterator<Item = &[Workplace]> {
        self.workplaces.chunk_by(|a, b| a.producer == b.producer)
    }

    /// Whether the town makes all the goods that the chain of a `producer` takes.
    #[inline]
    pub(super) fn supplies(&self, producer: Producer) -> bool {
        self.made | producer.chain_goods() == self.made
    }
}

impl Features {
    pub(crate) fn add_town(
        &mut self,
        town: &Town,
        site: &Site,
        clock: Clock,
        context: &EvaluationContext,
    ) {
        let horizon = clock.horizon(site);
        // Once the end is triggered, it makes no difference how many rounds were meant to be played.
        let rounds = if horizon == 1 { Some(1) } else { clock.rounds };
        self.set_one_of(input::ROUNDS, rounds.map_or(0, |rounds| rounds.min(10)));
        self.set_one_of(input::HORIZON, horizon);
        self.set_one_of(input::BUILDINGS, site.buildings().len());
        self.set_one_of(input::RIVALS_BUILDINGS, clock.rivals_buildings.min(9));
        self.set(input::PAST_SWAP, (clock.is_past_swap && context.rules.hand_swap).into());

        for resource in Resource::ALL {
            let first = input::resource(resource);
            self.set_scale(
                first + input::of_resource::COLOURS,
                COLOURS.read(site.colours()[resource]),
            );
            self.set(
                first + input::of_resource::FROM_OFFICES,
                town.office_resources[resource].into(),
            );
        }
        self.set(input::DRAW_OFFICES, site.draw_offices().into());
        self.set_one_of(input::HIRED, site.assistants().count().min(4));
        self.set_scale(input::VACANCIES, VACANCIES.read(site.vacancies(&[]).len()));

        for alike in town.kinds() {
            let producer = alike[0].producer;
            let first = input::built(producer);
            let chances = alike.iter().map(|it| chances::of(it.needs).sloppy_over_whole_market);
            self.set_scale(first + input::of_built::COPIES, COPIES.read(alike.len()));
            self.set(first + input::of_built::CHANCE_WITHOUT_HAND, chances.fold(0.0, f32::max));
            self.set(first + input::of_built::IS_SUPPLIED, town.supplies(producer).into());
        }

        // Each of the deck's inputs is about 0 for the standard cards.
        let deck = context.deck;
        self.set(input::DECK, (deck.size - 94.0) / 40.0);
        self.set(input::DECK + 1, (deck.mean_cost - 8.5) / 4.0);
        self.set(input::DECK + 2, deck.mean_vp - 2.8);
        self.set(input::DECK + 3, deck.mean_resources_needed - 5.0);
    }
}
