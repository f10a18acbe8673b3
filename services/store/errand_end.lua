-- Hand an errand back, unless another worker has taken it over.
local agenda, errand = unpack(KEYS)
local name, lease, how, at = unpack(ARGV)

local held, again = unpack(redis.call('HMGET', errand, 'held', 'again'))
if held ~= lease then
  return 0
end

if how == 'retry' then
  redis.call('HSET', errand, 'held', at)
else
  redis.call('DEL', errand)
  if again and (at == '' or tonumber(again) < tonumber(at)) then
    at = again
  end
end
if at == '' then
  return redis.call('ZREM', agenda, name)
end
return redis.call('ZADD', agenda, at, name)
