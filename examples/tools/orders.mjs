// A stand-in for your own tool.
export const getOrders = ({ customer }) =>
  Array.from({ length: 40 }, (_, n) => ({
    id: 1000 + n,
    customer,
    status: n === 17 ? "returned" : "delivered",
    url: `https://shop.example/orders/${1000 + n}`,
  }));
