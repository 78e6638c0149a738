//! The mailbox changes no answer.

use omg_model::{
    Blueprint, Good, Goods, Position, Producer, Recipe, Resource, Resources, Staff, Workplace,
};
use omg_production::{ResolverActor, Spare, resolve};

#[tokio::test]
async fn the_actor_answers_as_the_functions_do() {
    let grain = Resources::of(Resource::Grain, 2);
    let mut position = Position::new(grain, grain);
    position.buildings.push(Workplace {
        blueprint: Blueprint::Producer(Producer::Mill, Recipe::Exactly(grain)),
        goods: 0,
        staff: Some(Staff::Efficient),
        chain: true,
    });
    let actor = ResolverActor::spawn();
    let line = resolve(&position);

    assert_eq!(actor.resolve(&position).await.unwrap(), line);
    assert_eq!(actor.account(&position, &line.steps).await.unwrap(), Ok(line.account.clone()));
    let payment = actor.pay(&line.account.goods, 3, Spare::default()).await.unwrap();
    assert_eq!(payment, Some(Goods::from_iter([(Good::Flour, 2)])));
}
